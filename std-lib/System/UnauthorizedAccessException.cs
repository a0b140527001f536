namespace System;

/// <summary>The operating system denied access.</summary>
public class UnauthorizedAccessException : SystemException
{
    public UnauthorizedAccessException() : base("Access is denied.")
    {
    }

    public UnauthorizedAccessException(string? message) : base(message)
    {
    }

    public UnauthorizedAccessException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
