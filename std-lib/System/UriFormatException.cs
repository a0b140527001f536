namespace System;

/// <summary>Text is not a valid URI.</summary>
public class UriFormatException : FormatException
{
    public UriFormatException() : base("The text is not a valid URI.")
    {
    }

    public UriFormatException(string? textString) : base(textString)
    {
    }

    public UriFormatException(string? textString, Exception? e) : base(textString, e)
    {
    }
}
