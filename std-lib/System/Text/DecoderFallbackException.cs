namespace System.Text;

/// <summary>Bytes are not valid in their encoding.</summary>
public sealed class DecoderFallbackException : ArgumentException
{
    public DecoderFallbackException() : base("The bytes are not valid in the encoding.")
    {
    }

    public DecoderFallbackException(string message) : base(message)
    {
    }
}
