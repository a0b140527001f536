namespace System;

/// <summary>A file is not a valid assembly.</summary>
public class BadImageFormatException : SystemException
{
    public BadImageFormatException() : base("The file is not a valid assembly.")
    {
    }

    public BadImageFormatException(string? message) : base(message)
    {
    }

    public BadImageFormatException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
