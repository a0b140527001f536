namespace System.Text;

/// <summary>Throws for bytes that are not valid.</summary>
public sealed class DecoderExceptionFallbackBuffer : DecoderFallbackBuffer
{
    public override int Remaining => 0;

    public override bool Fallback(byte[] bytesUnknown, int index) =>
        throw new DecoderFallbackException(
            $"The bytes {Convert.ToHexString(bytesUnknown)} at index {index} cannot be decoded.", bytesUnknown, index);

    public override char GetNextChar() => '\0';

    public override bool MovePrevious() => false;
}
