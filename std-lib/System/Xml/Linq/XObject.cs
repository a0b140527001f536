namespace System.Xml.Linq;

/// <summary>A node or an attribute.</summary>
public abstract class XObject
{
    private protected XObject()
    {
    }

    public abstract XmlNodeType NodeType { get; }

    public XElement Parent => Container as XElement;

    public XDocument Document => this as XDocument ?? Container?.Document;

    internal XContainer Container { get; set; }

    private protected XContainer Owner => Container ?? throw new InvalidOperationException("The node has no parent.");
}
