namespace System.Text;

/// <summary>Puts fixed text in the place of bytes that are not valid.</summary>
public sealed class DecoderReplacementFallback : DecoderFallback
{
    public DecoderReplacementFallback() : this("?")
    {
    }

    public DecoderReplacementFallback(string replacement) =>
        DefaultString = replacement ?? throw new ArgumentNullException(nameof(replacement));

    public string DefaultString { get; }

    public override int MaxCharCount => DefaultString.Length;

    public override DecoderFallbackBuffer CreateFallbackBuffer() => new DecoderReplacementFallbackBuffer(this);

    public override bool Equals([NotNullWhen(true)] object? value) =>
        value is DecoderReplacementFallback other && DefaultString == other.DefaultString;

    public override int GetHashCode() => DefaultString.GetHashCode();
}
