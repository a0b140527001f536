namespace System;

/// <summary>An arithmetic operation or a conversion failed.</summary>
public class ArithmeticException : SystemException
{
    public ArithmeticException() : base("An arithmetic operation failed.")
    {
    }

    public ArithmeticException(string? message) : base(message)
    {
    }

    public ArithmeticException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
