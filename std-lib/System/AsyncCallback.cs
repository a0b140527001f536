namespace System;

/// <summary>A method that is called when an asynchronous operation ends.</summary>
public delegate void AsyncCallback(IAsyncResult ar);
