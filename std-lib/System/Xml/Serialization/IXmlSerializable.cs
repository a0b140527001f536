using System.Xml.Schema;

namespace System.Xml.Serialization;

/// <summary>An object that reads and writes its own XML.</summary>
public interface IXmlSerializable
{
    XmlSchema? GetSchema();

    void ReadXml(XmlReader reader);

    void WriteXml(XmlWriter writer);
}
