namespace System;

/// <summary>Calls are nested more deeply than the stack allows.</summary>
public sealed class StackOverflowException : SystemException
{
    public StackOverflowException() : base("The stack is exhausted.")
    {
    }

    public StackOverflowException(string? message) : base(message)
    {
    }

    public StackOverflowException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
