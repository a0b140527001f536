namespace System.Diagnostics;

/// <summary>A handler of the lines that a process writes.</summary>
public delegate void DataReceivedEventHandler(object sender, DataReceivedEventArgs e);
