using System.IO;
using System.Xml.Linq;

namespace System.Xml;

/// <summary>Writes XML a part at a time. An element reaches the output once it is complete.</summary>
public abstract class XmlWriter : IDisposable
{
    private protected XmlWriter()
    {
    }

    public static XmlWriter Create(string outputFileName) => Create(outputFileName, null);

    public static XmlWriter Create(Stream output) => Create(output, null);

    public static XmlWriter Create(TextWriter output) => Create(output, null);

    public static XmlWriter Create(StringBuilder output) => Create(output, null);

    public static XmlWriter Create(string outputFileName, XmlWriterSettings? settings) =>
        new TreeWriter(settings ??= new(), new StreamWriter(outputFileName, false, settings.Encoding))
        {
            ClosesOutput = true
        };

    public static XmlWriter Create(Stream output, XmlWriterSettings? settings) =>
        Create(new StreamWriter(output, settings?.Encoding ?? Encoding.UTF8), settings);

    public static XmlWriter Create(StringBuilder output, XmlWriterSettings? settings) =>
        Create(new StringWriter(output), settings);

    public static XmlWriter Create(TextWriter output, XmlWriterSettings? settings) =>
        new TreeWriter(settings ??= new(), output) { ClosesOutput = settings.CloseOutput };

    public virtual void WriteStartDocument() => Declare(null);

    public virtual void WriteStartDocument(bool standalone) => Declare(standalone ? "yes" : "no");

    public abstract void WriteEndDocument();

    public void WriteStartElement(string localName) => WriteStartElement(null, localName, null);

    public void WriteStartElement(string localName, string? ns) => WriteStartElement(null, localName, ns);

    public abstract void WriteStartElement(string? prefix, string localName, string? ns);

    public abstract void WriteEndElement();

    public virtual void WriteFullEndElement()
    {
        WriteString("");
        WriteEndElement();
    }

    public void WriteElementString(string localName, string? value) => WriteElementString(null, localName, null, value);

    public void WriteElementString(string localName, string? ns, string? value) =>
        WriteElementString(null, localName, ns, value);

    public void WriteElementString(string? prefix, string localName, string? ns, string? value)
    {
        WriteStartElement(prefix, localName, ns);
        WriteString(value == "" ? null : value);
        WriteEndElement();
    }

    public void WriteAttributeString(string localName, string? value) =>
        WriteAttributeString(null, localName, null, value);

    public void WriteAttributeString(string localName, string? ns, string? value) =>
        WriteAttributeString(null, localName, ns, value);

    public void WriteAttributeString(string? prefix, string localName, string? ns, string? value) =>
        AddAttribute(prefix, localName, ns, value ?? "");

    public virtual void WriteString(string? text) => Append(text == null ? [] : [new XText(text)]);

    public virtual void WriteCData(string? text) => Append([new XCData(text)]);

    public virtual void WriteComment(string? text) => Append([new XComment(text)]);

    public virtual void WriteProcessingInstruction(string name, string? text) =>
        Append([new XProcessingInstruction(name, text)]);

    public virtual void WriteDocType(string name, string? pubid, string? sysid, string? subset) =>
        Append([new XDocumentType(name, pubid, sysid, subset)]);

    public virtual void WriteValue(object value) => WriteString(XValues.ToText(value));

    public virtual void WriteValue(string? value) => WriteString(value);

    public virtual void WriteValue(bool value) => WriteValue((object)value);

    public virtual void WriteValue(int value) => WriteValue((object)value);

    public virtual void WriteValue(long value) => WriteValue((object)value);

    public virtual void WriteValue(double value) => WriteValue((object)value);

    public virtual void WriteValue(decimal value) => WriteValue((object)value);

    public virtual void WriteValue(DateTime value) => WriteValue((object)value);

    public abstract void Flush();

    public virtual void Close() => WriteEndDocument();

    public void Dispose() => Close();

    internal abstract void Declare(string standalone);

    internal abstract void Append(IEnumerable<XNode> nodes);

    private protected abstract void AddAttribute(string prefix, string localName, string ns, string value);
}
