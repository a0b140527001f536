using System.IO;
using System.Linq;

namespace System.Xml.Linq;

/// <summary>A whole document.</summary>
public class XDocument : XContainer
{
    public XDocument()
    {
    }

    public XDocument(params object[] content)
    {
        Add(content);
    }

    public XDocument(XDeclaration declaration, params object[] content) : this(content)
    {
        Declaration = declaration;
    }

    public XDocument(XDocument other) : this(other.Declaration, other.Nodes())
    {
    }

    public override XmlNodeType NodeType => XmlNodeType.Document;

    public XDeclaration Declaration { get; set; }

    public XElement Root => Elements().FirstOrDefault();

    public static XDocument Parse(string text) => Parse(text, LoadOptions.None);

    public static XDocument Parse(string text, LoadOptions options)
    {
        Require.NotNull(text, nameof(text));
        return new XParser(text, options).ReadDocument();
    }

    public static XDocument Load(string uri) => Parse(File.ReadAllText(uri));

    public static XDocument Load(Stream stream) => Load(new StreamReader(stream));

    public static XDocument Load(TextReader textReader) => Parse(textReader.ReadToEnd());

    public void Save(string fileName)
    {
        using FileStream file = File.Create(fileName);
        Save(file);
    }

    public void Save(Stream stream) => Save(new StreamWriter(stream, Encoding.UTF8) { AutoFlush = true });

    public void Save(TextWriter textWriter) =>
        textWriter.Write(new XDeclaration("1.0", textWriter.Encoding.WebName, Declaration?.Standalone) + "\n" + this);

    internal override XNode Copy() => new XDocument(this);

    private protected override void AddAttribute(XAttribute attribute) =>
        Throw.Argument("A document cannot hold an attribute.", null);

    private protected override void Admit(XNode node)
    {
        if (node is XDocument || (node is XText text && !string.IsNullOrWhiteSpace(text.Value)))
            Throw.Argument("A document cannot hold that node.", null);
        if (node is XElement && Root != null)
            throw new InvalidOperationException("A document has only one root.");
    }
}
