namespace System;

/// <summary>A method that hears of an interrupting key.</summary>
public delegate void ConsoleCancelEventHandler(object? sender, ConsoleCancelEventArgs e);
