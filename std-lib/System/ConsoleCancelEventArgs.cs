namespace System;

/// <summary>Tells which key interrupted the program, and whether it should go on.</summary>
public sealed class ConsoleCancelEventArgs : EventArgs
{
    internal ConsoleCancelEventArgs(ConsoleSpecialKey key) => SpecialKey = key;

    public ConsoleSpecialKey SpecialKey { get; }

    public bool Cancel { get; set; }
}
