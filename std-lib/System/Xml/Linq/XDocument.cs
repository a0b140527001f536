using System.Linq;

namespace System.Xml.Linq;

/// <summary>A whole document.</summary>
public partial class XDocument : XContainer
{
    public XDocument()
    {
    }

    public XDocument(params object?[] content)
    {
        Add(content);
    }

    public XDocument(XDeclaration? declaration, params object?[] content) : this(content)
    {
        Declaration = declaration;
    }

    public XDocument(XDocument other) : this(other.Declaration, other.Nodes())
    {
    }

    public override XmlNodeType NodeType => XmlNodeType.Document;

    public XDeclaration? Declaration { get; set; }

    public XElement? Root => Elements().FirstOrDefault();

    public XDocumentType? DocumentType => Nodes().OfType<XDocumentType>().FirstOrDefault();

    internal override XNode Copy() => new XDocument(this);

    internal override void AddAttribute(XAttribute attribute) =>
        Throw.Argument("A document cannot hold an attribute.", null);

    private protected override void Admit(XNode node)
    {
        if (node is XDocument || (node is XText text && !string.IsNullOrWhiteSpace(text.Value)))
            Throw.Argument("A document cannot hold that node.", null);
        if (node is XElement && Root != null)
            throw new InvalidOperationException("A document has only one root.");
    }
}
