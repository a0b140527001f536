namespace System;

/// <summary>A native library cannot be loaded.</summary>
public class DllNotFoundException : TypeLoadException
{
    public DllNotFoundException() : base("The native library cannot be loaded.")
    {
    }

    public DllNotFoundException(string? message) : base(message)
    {
    }

    public DllNotFoundException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
