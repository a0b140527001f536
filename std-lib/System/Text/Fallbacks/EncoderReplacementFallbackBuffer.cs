namespace System.Text;

/// <summary>Gives the fixed text that stands for characters that an encoding lacks.</summary>
public sealed class EncoderReplacementFallbackBuffer(EncoderReplacementFallback fallback) : EncoderFallbackBuffer
{
    private ReplacementCursor _cursor;

    public override int Remaining => _cursor.Remaining;

    public override bool Fallback(char charUnknown, int index) => _cursor.Start(fallback.DefaultString);

    public override bool Fallback(char charUnknownHigh, char charUnknownLow, int index) =>
        _cursor.Start(fallback.DefaultString + fallback.DefaultString);

    public override char GetNextChar() => _cursor.Next();

    public override bool MovePrevious() => _cursor.Back();
}
