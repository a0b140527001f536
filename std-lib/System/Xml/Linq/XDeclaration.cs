namespace System.Xml.Linq;

/// <summary>The declaration at the head of a document.</summary>
public class XDeclaration
{
    public XDeclaration(string? version, string? encoding, string? standalone)
    {
        Version = version;
        Encoding = encoding;
        Standalone = standalone;
    }

    public XDeclaration(XDeclaration other) : this(other.Version, other.Encoding, other.Standalone)
    {
    }

    public string? Version { get; set; }

    public string? Encoding { get; set; }

    public string? Standalone { get; set; }

    public override string ToString() =>
        "<?xml" + Pair("version", Version) + Pair("encoding", Encoding) + Pair("standalone", Standalone) + "?>";

    private static string Pair(string name, string value) => value == null ? "" : $" {name}=\"{value}\"";
}
