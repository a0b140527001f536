namespace System.Text;

/// <summary>Throws for characters that an encoding lacks.</summary>
public sealed class EncoderExceptionFallbackBuffer : EncoderFallbackBuffer
{
    public override int Remaining => 0;

    public override bool Fallback(char charUnknown, int index) =>
        throw new EncoderFallbackException($"The character U+{(int)charUnknown:X4} at index {index} cannot be encoded.")
        {
            CharUnknown = charUnknown,
            Index = index,
        };

    public override bool Fallback(char charUnknownHigh, char charUnknownLow, int index) =>
        throw new EncoderFallbackException($"The surrogate pair at index {index} cannot be encoded.")
        {
            CharUnknownHigh = charUnknownHigh,
            CharUnknownLow = charUnknownLow,
            Index = index,
        };

    public override char GetNextChar() => '\0';

    public override bool MovePrevious() => false;
}
