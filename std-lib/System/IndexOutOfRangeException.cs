namespace System;

/// <summary>An index lies outside an array, a string or a span.</summary>
public sealed class IndexOutOfRangeException : SystemException
{
    public IndexOutOfRangeException() : base("The index is outside the bounds.")
    {
    }

    public IndexOutOfRangeException(string? message) : base(message)
    {
    }

    public IndexOutOfRangeException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
