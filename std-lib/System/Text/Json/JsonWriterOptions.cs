namespace System.Text.Json;

/// <summary>How a writer lays JSON out.</summary>
public struct JsonWriterOptions
{
    private const int DefaultIndentSize = 2;
    private int? _indentSize;

    public Encodings.Web.JavaScriptEncoder? Encoder { readonly get; set; }

    public bool Indented { get; set; }

    public bool SkipValidation { get; set; }

    public int MaxDepth { readonly get; set; }

    public char IndentCharacter
    {
        get => field == '\t' ? field : ' ';
        set => field = value is ' ' or '\t' ? value : throw new ArgumentOutOfRangeException(nameof(value));
    }

    public int IndentSize
    {
        get => _indentSize ?? DefaultIndentSize;
        set =>
            _indentSize =
                value is >= 0 and <= sbyte.MaxValue ? value : throw new ArgumentOutOfRangeException(nameof(value));
    }

    public string NewLine
    {
        get => field ?? "\n";
        set => field = value is "\n" or "\r\n" ? value : throw new ArgumentOutOfRangeException(nameof(value));
    }
}
