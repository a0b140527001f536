namespace System;

/// <summary>Text is not in the form that was required.</summary>
public class FormatException : SystemException
{
    public FormatException() : base("The text is not in a valid format.")
    {
    }

    public FormatException(string? message) : base(message)
    {
    }

    public FormatException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
