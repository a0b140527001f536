namespace System;

/// <summary>Protected memory was read or written.</summary>
public class AccessViolationException : SystemException
{
    public AccessViolationException() : base("The memory is protected.")
    {
    }

    public AccessViolationException(string? message) : base(message)
    {
    }

    public AccessViolationException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
