namespace System;

/// <summary>A member that was referred to does not exist.</summary>
public class MissingMemberException : MemberAccessException
{
    public MissingMemberException() : base("The member does not exist.")
    {
    }

    public MissingMemberException(string? message) : base(message)
    {
    }

    public MissingMemberException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
