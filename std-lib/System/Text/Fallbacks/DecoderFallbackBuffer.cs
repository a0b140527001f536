namespace System.Text;

/// <summary>Gives the text that stands for bytes that are not valid.</summary>
public abstract class DecoderFallbackBuffer
{
    public abstract int Remaining { get; }

    public abstract bool Fallback(byte[] bytesUnknown, int index);

    public abstract char GetNextChar();

    public abstract bool MovePrevious();

    public virtual void Reset()
    {
        while (GetNextChar() != '\0')
            continue;
    }
}
