namespace System;

/// <summary>An allocation cannot be satisfied.</summary>
public class OutOfMemoryException : SystemException
{
    public OutOfMemoryException() : base("There is not enough memory.")
    {
    }

    public OutOfMemoryException(string? message) : base(message)
    {
    }

    public OutOfMemoryException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
