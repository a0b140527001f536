namespace System.Text;

/// <summary>Bytes are not valid in their encoding.</summary>
public sealed class DecoderFallbackException : ArgumentException
{
    public DecoderFallbackException() : base("The bytes are not valid in the encoding.")
    {
    }

    public DecoderFallbackException(string? message) : base(message)
    {
    }

    public DecoderFallbackException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public DecoderFallbackException(string? message, byte[]? bytesUnknown, int index) : base(message) =>
        (BytesUnknown, Index) = (bytesUnknown, index);

    public byte[]? BytesUnknown { get; }

    public int Index { get; }
}
