using System.Linq;
using System.Text.Codecs;

namespace System.Text;

/// <summary>Converts between text and bytes. A fallback decides about what cannot be converted.</summary>
public abstract partial class Encoding : ICloneable
{
    // Null in an encoding that a program defines.
    private readonly Codec _codec;
    private readonly bool _hasPreamble;

    // Null while they are the defaults.
    private EncoderFallback _encoderFallback;
    private DecoderFallback _decoderFallback;

    protected Encoding() : this(0)
    {
    }

    protected Encoding(int codePage) : this(codePage, null, null)
    {
    }

    protected Encoding(int codePage, EncoderFallback? encoderFallback, DecoderFallback? decoderFallback)
    {
        CodePage = (int)Require.NotNegative(codePage, nameof(codePage));
        _encoderFallback = encoderFallback;
        _decoderFallback = decoderFallback;
    }

    private protected Encoding(Codec codec, bool hasPreamble, bool isStrict)
        : this(
            codec.CodePage,
            isStrict ? EncoderFallback.ExceptionFallback : null,
            isStrict ? DecoderFallback.ExceptionFallback : null)
    {
        _codec = codec;
        _hasPreamble = hasPreamble;
    }

    public static Encoding UTF8 => field ??= new UTF8Encoding(true);

    public static Encoding Default => field ??= new UTF8Encoding(false);

    public static Encoding ASCII => field ??= new ASCIIEncoding();

    public static Encoding Latin1 => field ??= new Latin1Encoding();

    public static Encoding Unicode => field ??= new UnicodeEncoding();

    public static Encoding BigEndianUnicode => field ??= new UnicodeEncoding(true, true);

    public static Encoding UTF32 => field ??= new UTF32Encoding();

    public virtual int CodePage { get; }

    public virtual string WebName => Described.WebName;

    public virtual string BodyName => WebName;

    public virtual string HeaderName => WebName;

    public virtual string EncodingName => Described.Name;

    public virtual int WindowsCodePage => Described.MaxWidth == 1 ? 1252 : 1200;

    public virtual bool IsSingleByte => _codec?.MaxWidth == 1;

    public virtual bool IsBrowserDisplay => CodePage is 65001 or 28591;

    public virtual bool IsBrowserSave => IsBrowserDisplay || CodePage == 1200;

    public virtual bool IsMailNewsDisplay => Described.MinWidth == 1;

    public virtual bool IsMailNewsSave => Described.MinWidth == 1;

    public bool IsReadOnly { get; private set; } = true;

    public virtual ReadOnlySpan<byte> Preamble => GetPreamble();

    public EncoderFallback EncoderFallback
    {
        get => _encoderFallback ?? new EncoderReplacementFallback(DefaultReplacement);
        set => _encoderFallback = CultureInfo.Setting(value, IsReadOnly);
    }

    public DecoderFallback DecoderFallback
    {
        get => _decoderFallback ?? new DecoderReplacementFallback(DefaultReplacement);
        set => _decoderFallback = CultureInfo.Setting(value, IsReadOnly);
    }

    private static Encoding[] Known =>
        [Unicode, BigEndianUnicode, UTF32, new UTF32Encoding(true, true), ASCII, Latin1, UTF8];

    private static List<EncodingProvider> Providers => field ??= [];

    private Codec Described =>
        _codec ?? Array.Find(Known, known => known.CodePage == CodePage)?._codec ?? throw Unavailable(CodePage);

    private string DefaultReplacement => _codec?.MaxWidth > 1 ? "\uFFFD" : "?";

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes) =>
        Convert(srcEncoding, dstEncoding, bytes, 0, Require.Elements(bytes, nameof(bytes)).Length);

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes, int index, int count)
    {
        Require.NotNull(srcEncoding, nameof(srcEncoding));
        Require.NotNull(dstEncoding, nameof(dstEncoding));
        return dstEncoding.GetBytes(srcEncoding.GetChars(bytes, index, count));
    }

    public static void RegisterProvider(EncodingProvider provider)
    {
        Require.NotNull(provider, nameof(provider));
        Providers.Add(provider);
    }

    public static EncodingInfo[] GetEncodings() =>
        [
            .. Known.Select(known => new EncodingInfo(known)),
            .. Providers.SelectMany(provider => provider.GetEncodings())];

    public static Encoding GetEncoding(int codepage)
    {
        Require.InRange(codepage, 0, ushort.MaxValue, nameof(codepage));
        return Provided(provider => provider.GetEncoding(codepage))
            ?? (codepage == 0 ? Default : Array.Find(Known, known => known.CodePage == codepage))
            ?? throw Unavailable(codepage);
    }

    public static Encoding GetEncoding(string name)
    {
        Require.NotNull(name, nameof(name));
        return Provided(provider => provider.GetEncoding(name)) ?? name.ToLowerInvariant() switch
        {
            "ascii" or "us" or "iso646-us" or "ansi_x3.4-1968" => ASCII,
            "latin1" or "l1" or "iso8859-1" or "iso_8859-1" => Latin1,
            "unicode" or "utf-16le" or "ucs-2" => Unicode,
            "unicodefffe" => BigEndianUnicode,
            "utf-32le" => UTF32,
            _ =>
                Array.Find(Known, known => known.WebName.Equals(name, StringComparison.OrdinalIgnoreCase))
                    ?? throw new ArgumentException("The encoding '" + name + "' is not available.", nameof(name)),
        };
    }

    public static Encoding GetEncoding(
        int codepage, EncoderFallback encoderFallback, DecoderFallback decoderFallback) =>
        GetEncoding(codepage).With(encoderFallback, decoderFallback);

    public static Encoding GetEncoding(string name, EncoderFallback encoderFallback, DecoderFallback decoderFallback) =>
        GetEncoding(name).With(encoderFallback, decoderFallback);

    public virtual Decoder GetDecoder() => new StreamingDecoder(this);

    public virtual Encoder GetEncoder() => new StreamingEncoder(this);

    public virtual byte[] GetPreamble() => _hasPreamble ? GetBytes("\uFEFF") : [];

    public bool IsAlwaysNormalized() => IsAlwaysNormalized(NormalizationForm.FormC);

    public virtual bool IsAlwaysNormalized(NormalizationForm form) =>
        this is Latin1Encoding && form == NormalizationForm.FormC;

    public virtual object Clone()
    {
        var copy = (Encoding)MemberwiseClone();
        copy.IsReadOnly = false;
        return copy;
    }

    public override bool Equals([NotNullWhen(true)] object? value) =>
        value is Encoding other && CodePage == other.CodePage && _hasPreamble == other._hasPreamble
            && EncoderFallback.Equals(other.EncoderFallback) && DecoderFallback.Equals(other.DecoderFallback);

    public override int GetHashCode() => CodePage;

    internal Encoding With(EncoderFallback encoderFallback, DecoderFallback decoderFallback)
    {
        var copy = (Encoding)Clone();
        copy.EncoderFallback = encoderFallback;
        copy.DecoderFallback = decoderFallback;
        return copy;
    }

    private static Encoding Provided(Func<EncodingProvider, Encoding> ask) =>
        Providers.Select(ask).FirstOrDefault(encoding => encoding != null);

    private static Exception Unavailable(int codePage) =>
        new NotSupportedException("Code page " + codePage + " is not available.");
}
