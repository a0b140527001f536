namespace System;

/// <summary>Too little stack remains to go on safely.</summary>
public sealed class InsufficientExecutionStackException : SystemException
{
    public InsufficientExecutionStackException() : base("Too little stack remains.")
    {
    }

    public InsufficientExecutionStackException(string? message) : base(message)
    {
    }

    public InsufficientExecutionStackException(string? message, Exception? innerException)
        : base(message, innerException)
    {
    }
}
