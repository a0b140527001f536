namespace System.Threading;

/// <summary>The method that a thread runs.</summary>
public delegate void ThreadStart();
