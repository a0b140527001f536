namespace System.Xml.Linq;

/// <summary>Character data.</summary>
public class XText : XNode
{
    public XText(string value)
    {
        Require.NotNull(value, nameof(value));
        Value = value;
    }

    public XText(XText other) : this(other.Value)
    {
    }

    public override XmlNodeType NodeType => XmlNodeType.Text;

    public string Value
    {
        get;
        set => Change(XObjectChangeEventArgs.Value, ref field, value);
    }

    internal override XNode Copy() => new XText(Value);

    /// <summary>Whether text is only XML's white space, of which a no-break space is no part.</summary>
    internal static bool IsSpace(string text) => !text.AsSpan().ContainsAnyExcept(" \t\r\n");
}
