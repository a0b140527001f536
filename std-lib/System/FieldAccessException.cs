namespace System;

/// <summary>A field is not accessible to its user.</summary>
public class FieldAccessException : MemberAccessException
{
    public FieldAccessException() : base("The field is not accessible.")
    {
    }

    public FieldAccessException(string? message) : base(message)
    {
    }

    public FieldAccessException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
