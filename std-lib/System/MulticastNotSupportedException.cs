namespace System;

/// <summary>Two delegates cannot be combined.</summary>
public sealed class MulticastNotSupportedException : SystemException
{
    public MulticastNotSupportedException() : base("The delegates cannot be combined.")
    {
    }

    public MulticastNotSupportedException(string? message) : base(message)
    {
    }

    public MulticastNotSupportedException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
