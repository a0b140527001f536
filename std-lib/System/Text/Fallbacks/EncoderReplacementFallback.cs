namespace System.Text;

/// <summary>Puts fixed text in the place of characters that an encoding lacks.</summary>
public sealed class EncoderReplacementFallback : EncoderFallback
{
    public EncoderReplacementFallback() : this("?")
    {
    }

    public EncoderReplacementFallback(string replacement) =>
        DefaultString = replacement ?? throw new ArgumentNullException(nameof(replacement));

    public string DefaultString { get; }

    public override int MaxCharCount => DefaultString.Length;

    public override EncoderFallbackBuffer CreateFallbackBuffer() => new EncoderReplacementFallbackBuffer(this);

    public override bool Equals([NotNullWhen(true)] object? value) =>
        value is EncoderReplacementFallback other && DefaultString == other.DefaultString;

    public override int GetHashCode() => DefaultString.GetHashCode();
}
