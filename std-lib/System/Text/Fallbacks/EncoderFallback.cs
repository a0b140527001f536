namespace System.Text;

/// <summary>What happens to characters that an encoding lacks.</summary>
public abstract class EncoderFallback
{
    public static EncoderFallback ReplacementFallback => field ??= new EncoderReplacementFallback();

    public static EncoderFallback ExceptionFallback => field ??= new EncoderExceptionFallback();

    public abstract int MaxCharCount { get; }

    public abstract EncoderFallbackBuffer CreateFallbackBuffer();
}
