namespace System;

/// <summary>An object does not offer the operation.</summary>
public class NotSupportedException : SystemException
{
    public NotSupportedException() : base("The operation is not supported.")
    {
    }

    public NotSupportedException(string? message) : base(message)
    {
    }

    public NotSupportedException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
