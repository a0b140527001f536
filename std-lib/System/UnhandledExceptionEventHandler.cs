namespace System;

/// <summary>Hears of an exception that is about to end the program.</summary>
public delegate void UnhandledExceptionEventHandler(object sender, UnhandledExceptionEventArgs e);
