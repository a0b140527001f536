namespace System.Xml.Schema;

/// <summary>A schema. None can be made, but a type that writes its own XML must say that it has none.</summary>
public class XmlSchema
{
    public const string Namespace = "http://www.w3.org/2001/XMLSchema";
    public const string InstanceNamespace = "http://www.w3.org/2001/XMLSchema-instance";

    private XmlSchema()
    {
    }
}
