namespace System;

/// <summary>The time allowed for an operation ran out.</summary>
public class TimeoutException : SystemException
{
    public TimeoutException() : base("The time limit passed.")
    {
    }

    public TimeoutException(string? message) : base(message)
    {
    }

    public TimeoutException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
