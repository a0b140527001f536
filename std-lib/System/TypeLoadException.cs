namespace System;

/// <summary>A type cannot be loaded.</summary>
public class TypeLoadException : SystemException
{
    public TypeLoadException() : base("The type cannot be loaded.")
    {
    }

    public TypeLoadException(string? message) : base(message)
    {
    }

    public TypeLoadException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
