namespace System.Text;

/// <summary>A source of further encodings.</summary>
public abstract class EncodingProvider
{
    public EncodingProvider()
    {
    }

    public abstract Encoding? GetEncoding(int codepage);

    public virtual Encoding? GetEncoding(
        int codepage, EncoderFallback encoderFallback, DecoderFallback decoderFallback) =>
        GetEncoding(codepage)?.With(encoderFallback, decoderFallback);

    public abstract Encoding? GetEncoding(string name);

    public virtual Encoding? GetEncoding(
        string name, EncoderFallback encoderFallback, DecoderFallback decoderFallback) =>
        GetEncoding(name)?.With(encoderFallback, decoderFallback);

    public virtual IEnumerable<EncodingInfo> GetEncodings() => [];
}
