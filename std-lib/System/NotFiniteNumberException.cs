namespace System;

/// <summary>A floating-point value is infinite or not a number.</summary>
public class NotFiniteNumberException : ArithmeticException
{
    public NotFiniteNumberException() : base("The number is not finite.")
    {
    }

    public NotFiniteNumberException(string? message) : base(message)
    {
    }

    public NotFiniteNumberException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public NotFiniteNumberException(double offendingNumber) : this()
    {
        OffendingNumber = offendingNumber;
    }

    public NotFiniteNumberException(string? message, double offendingNumber) : base(message)
    {
        OffendingNumber = offendingNumber;
    }

    public double OffendingNumber { get; }
}
