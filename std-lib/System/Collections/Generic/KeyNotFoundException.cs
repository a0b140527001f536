namespace System.Collections.Generic;

/// <summary>A dictionary does not hold the key that was asked for.</summary>
public class KeyNotFoundException : SystemException
{
    public KeyNotFoundException() : base("The dictionary does not hold the key.")
    {
    }

    public KeyNotFoundException(string? message) : base(message)
    {
    }

    public KeyNotFoundException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
