namespace System.Text;

/// <summary>Text cannot be written in an encoding.</summary>
public sealed class EncoderFallbackException : ArgumentException
{
    public EncoderFallbackException() : base("The text is not valid in the encoding.")
    {
    }

    public EncoderFallbackException(string message) : base(message)
    {
    }
}
