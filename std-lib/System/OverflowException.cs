namespace System;

/// <summary>A checked operation gave a result outside the range of its type.</summary>
public class OverflowException : ArithmeticException
{
    public OverflowException() : base("The result does not fit its type.")
    {
    }

    public OverflowException(string? message) : base(message)
    {
    }

    public OverflowException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
