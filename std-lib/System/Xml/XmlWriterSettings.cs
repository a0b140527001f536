namespace System.Xml;

/// <summary>How a writer lays XML out.</summary>
public sealed class XmlWriterSettings
{
    public bool Indent { get; set; }

    public string IndentChars { get; set; } = "  ";

    public string NewLineChars { get; set; } = "\n";

    public bool OmitXmlDeclaration { get; set; }

    public bool CloseOutput { get; set; }

    public Encoding Encoding { get; set; } = Encoding.UTF8;

    internal bool OmitsDuplicateNamespaces { get; set; }
}
