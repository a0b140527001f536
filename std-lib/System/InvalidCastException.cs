namespace System;

/// <summary>A value cannot be converted to the requested type.</summary>
public class InvalidCastException : SystemException
{
    public InvalidCastException() : base("The value cannot be cast to that type.")
    {
    }

    public InvalidCastException(string? message) : base(message)
    {
    }

    public InvalidCastException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public InvalidCastException(string? message, int errorCode) : base(message)
    {
        HResult = errorCode;
    }
}
