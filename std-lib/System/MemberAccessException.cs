namespace System;

/// <summary>A member cannot be reached.</summary>
public class MemberAccessException : SystemException
{
    public MemberAccessException() : base("The member cannot be reached.")
    {
    }

    public MemberAccessException(string? message) : base(message)
    {
    }

    public MemberAccessException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
