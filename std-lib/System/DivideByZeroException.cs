namespace System;

/// <summary>An integer or a decimal was divided by zero.</summary>
public class DivideByZeroException : ArithmeticException
{
    public DivideByZeroException() : base("The divisor is zero.")
    {
    }

    public DivideByZeroException(string? message) : base(message)
    {
    }

    public DivideByZeroException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
