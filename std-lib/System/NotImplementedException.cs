namespace System;

/// <summary>An operation has not been written.</summary>
public class NotImplementedException : SystemException
{
    public NotImplementedException() : base("The operation has no implementation.")
    {
    }

    public NotImplementedException(string? message) : base(message)
    {
    }

    public NotImplementedException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
