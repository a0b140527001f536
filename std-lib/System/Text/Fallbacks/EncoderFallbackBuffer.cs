namespace System.Text;

/// <summary>Gives the text that stands for characters that an encoding lacks.</summary>
public abstract class EncoderFallbackBuffer
{
    public abstract int Remaining { get; }

    public abstract bool Fallback(char charUnknown, int index);

    public abstract bool Fallback(char charUnknownHigh, char charUnknownLow, int index);

    public abstract char GetNextChar();

    public abstract bool MovePrevious();

    public virtual void Reset()
    {
        while (GetNextChar() != '\0')
            continue;
    }
}
