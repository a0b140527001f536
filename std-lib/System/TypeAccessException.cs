namespace System;

/// <summary>A type is not accessible to its user.</summary>
public class TypeAccessException : TypeLoadException
{
    public TypeAccessException() : base("The type is not accessible.")
    {
    }

    public TypeAccessException(string? message) : base(message)
    {
    }

    public TypeAccessException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
