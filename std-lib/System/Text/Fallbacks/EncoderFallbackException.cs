namespace System.Text;

/// <summary>Text cannot be written in an encoding.</summary>
public sealed class EncoderFallbackException : ArgumentException
{
    public EncoderFallbackException() : base("The text is not valid in the encoding.")
    {
    }

    public EncoderFallbackException(string? message) : base(message)
    {
    }

    public EncoderFallbackException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public char CharUnknown { get; internal init; }

    public char CharUnknownHigh { get; internal init; }

    public char CharUnknownLow { get; internal init; }

    public int Index { get; internal init; }

    public bool IsUnknownSurrogate() => CharUnknownHigh != '\0';
}
