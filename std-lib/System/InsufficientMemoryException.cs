namespace System;

/// <summary>A check for available memory failed.</summary>
public sealed class InsufficientMemoryException : OutOfMemoryException
{
    public InsufficientMemoryException() : base("There is not enough memory.")
    {
    }

    public InsufficientMemoryException(string? message) : base(message)
    {
    }

    public InsufficientMemoryException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
