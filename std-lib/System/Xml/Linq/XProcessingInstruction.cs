namespace System.Xml.Linq;

/// <summary>An instruction to an application.</summary>
public class XProcessingInstruction : XNode
{
    public XProcessingInstruction(string target, string data)
    {
        Target = target;
        Data = data;
    }

    public XProcessingInstruction(XProcessingInstruction other) : this(other.Target, other.Data)
    {
    }

    public override XmlNodeType NodeType => XmlNodeType.ProcessingInstruction;

    public string Target
    {
        get;
        set => Change(XObjectChangeEventArgs.Name, ref field, value);
    }

    public string Data
    {
        get;
        set => Change(XObjectChangeEventArgs.Value, ref field, value);
    }

    internal override XNode Copy() => new XProcessingInstruction(Target, Data);
}
