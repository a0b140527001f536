namespace System.Xml.Linq;

/// <summary>An instruction to an application.</summary>
public class XProcessingInstruction : XNode
{
    public XProcessingInstruction(string target, string data)
    {
        Target = target;
        Data = data;
    }

    public override XmlNodeType NodeType => XmlNodeType.ProcessingInstruction;

    public string Target { get; set; }

    public string Data { get; set; }

    internal override XNode Copy() => new XProcessingInstruction(Target, Data);
}
