namespace System;

/// <summary>A field that was referred to does not exist.</summary>
public class MissingFieldException : MissingMemberException
{
    public MissingFieldException() : base("The field does not exist.")
    {
    }

    public MissingFieldException(string? message) : base(message)
    {
    }

    public MissingFieldException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
