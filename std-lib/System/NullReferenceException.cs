namespace System;

/// <summary>A member was reached through a null reference.</summary>
public class NullReferenceException : SystemException
{
    public NullReferenceException() : base("The reference is null.")
    {
    }

    public NullReferenceException(string? message) : base(message)
    {
    }

    public NullReferenceException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
