namespace System.Text;

/// <summary>The names of an encoding.</summary>
public sealed class EncodingInfo
{
    private readonly EncodingProvider _provider;

    public EncodingInfo(EncodingProvider provider, int codePage, string name, string displayName)
    {
        _provider = provider ?? throw new ArgumentNullException(nameof(provider));
        (CodePage, Name, DisplayName) = (codePage, name, displayName);
    }

    internal EncodingInfo(Encoding known) =>
        (CodePage, Name, DisplayName) = (known.CodePage, known.WebName, known.EncodingName);

    public int CodePage { get; }

    public string Name { get; }

    public string DisplayName { get; }

    public Encoding GetEncoding() => _provider?.GetEncoding(CodePage) ?? Encoding.GetEncoding(CodePage);

    public override bool Equals([NotNullWhen(true)] object? value) =>
        value is EncodingInfo other && CodePage == other.CodePage;

    public override int GetHashCode() => CodePage;
}
