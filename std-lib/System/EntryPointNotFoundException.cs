namespace System;

/// <summary>A native library lacks the function that was asked for.</summary>
public class EntryPointNotFoundException : TypeLoadException
{
    public EntryPointNotFoundException() : base("The entry point does not exist.")
    {
    }

    public EntryPointNotFoundException(string? message) : base(message)
    {
    }

    public EntryPointNotFoundException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
