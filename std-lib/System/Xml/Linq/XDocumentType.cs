namespace System.Xml.Linq;

/// <summary>A document type declaration.</summary>
public class XDocumentType(string name, string? publicId, string? systemId, string? internalSubset) : XNode
{
    public XDocumentType(XDocumentType other) : this(other.Name, other.PublicId, other.SystemId, other.InternalSubset)
    {
    }

    public override XmlNodeType NodeType => XmlNodeType.DocumentType;

    public string Name { get; set; } = name;

    public string? PublicId { get; set; } = publicId;

    public string? SystemId { get; set; } = systemId;

    public string? InternalSubset { get; set; } = internalSubset;

    internal override XNode Copy() => new XDocumentType(this);
}
