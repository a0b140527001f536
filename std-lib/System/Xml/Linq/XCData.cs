namespace System.Xml.Linq;

/// <summary>Character data that is written without escapes.</summary>
public class XCData : XText
{
    public XCData(string value) : base(value)
    {
    }

    public XCData(XCData other) : this(other.Value)
    {
    }

    public override XmlNodeType NodeType => XmlNodeType.CDATA;

    internal override XNode Copy() => new XCData(Value);
}
