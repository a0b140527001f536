namespace System.Text;

/// <summary>Gives the fixed text that stands for bytes that are not valid.</summary>
public sealed class DecoderReplacementFallbackBuffer(DecoderReplacementFallback fallback) : DecoderFallbackBuffer
{
    private ReplacementCursor _cursor;

    public override int Remaining => _cursor.Remaining;

    public override bool Fallback(byte[] bytesUnknown, int index) => _cursor.Start(fallback.DefaultString);

    public override char GetNextChar() => _cursor.Next();

    public override bool MovePrevious() => _cursor.Back();
}
