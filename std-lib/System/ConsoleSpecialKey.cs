namespace System;

/// <summary>A key that interrupts a program.</summary>
public enum ConsoleSpecialKey
{
    ControlC,
    ControlBreak,
}
