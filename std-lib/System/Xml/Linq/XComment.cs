namespace System.Xml.Linq;

/// <summary>A comment.</summary>
public class XComment : XNode
{
    public XComment(string value)
    {
        Require.NotNull(value, nameof(value));
        Value = value;
    }

    public XComment(XComment other) : this(other.Value)
    {
    }

    public override XmlNodeType NodeType => XmlNodeType.Comment;

    public string Value
    {
        get;
        set => Change(XObjectChangeEventArgs.Value, ref field, value);
    }

    internal override XNode Copy() => new XComment(Value);
}
