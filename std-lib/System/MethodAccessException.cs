namespace System;

/// <summary>A method is not accessible to its caller.</summary>
public class MethodAccessException : MemberAccessException
{
    public MethodAccessException() : base("The method is not accessible.")
    {
    }

    public MethodAccessException(string? message) : base(message)
    {
    }

    public MethodAccessException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
