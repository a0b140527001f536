namespace System;

/// <summary>A value does not suit the element type of the array it was stored in.</summary>
public class ArrayTypeMismatchException : SystemException
{
    public ArrayTypeMismatchException() : base("The value does not match the array's element type.")
    {
    }

    public ArrayTypeMismatchException(string? message) : base(message)
    {
    }

    public ArrayTypeMismatchException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
