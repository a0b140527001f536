namespace System;

/// <summary>An array has the wrong number of dimensions.</summary>
public class RankException : SystemException
{
    public RankException() : base("The array has the wrong number of dimensions.")
    {
    }

    public RankException(string? message) : base(message)
    {
    }

    public RankException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
