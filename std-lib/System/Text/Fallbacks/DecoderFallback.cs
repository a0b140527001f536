namespace System.Text;

/// <summary>What happens to bytes that are not valid.</summary>
public abstract class DecoderFallback
{
    public static DecoderFallback ReplacementFallback => field ??= new DecoderReplacementFallback();

    public static DecoderFallback ExceptionFallback => field ??= new DecoderExceptionFallback();

    public abstract int MaxCharCount { get; }

    public abstract DecoderFallbackBuffer CreateFallbackBuffer();
}
