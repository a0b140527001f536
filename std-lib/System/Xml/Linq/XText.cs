namespace System.Xml.Linq;

/// <summary>Character data.</summary>
public class XText : XNode
{
    public XText(string value)
    {
        Require.NotNull(value, nameof(value));
        Value = value;
    }

    public override XmlNodeType NodeType => XmlNodeType.Text;

    public string Value { get; set; }

    internal override XNode Copy() => new XText(Value);
}
