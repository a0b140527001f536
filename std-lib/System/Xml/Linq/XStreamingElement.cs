using System.IO;

namespace System.Xml.Linq;

/// <summary>An element whose content is enumerated only when it is written.</summary>
public class XStreamingElement
{
    private readonly List<object> _content = [];

    public XStreamingElement(XName name) => Name = name;

    public XStreamingElement(XName name, object? content) : this(name) => Add(content);

    public XStreamingElement(XName name, params object?[] content) : this(name) => Add(content);

    public XName Name
    {
        get;
        set => field = value ?? throw new ArgumentNullException(nameof(value));
    }

    internal IEnumerable<object> Content => _content;

    public void Add(object? content) => _content.Add(content);

    public void Add(params object?[] content) => _content.Add(content);

    public void Save(string fileName) => new XElement(this).Save(fileName);

    public void Save(string fileName, SaveOptions options) => new XElement(this).Save(fileName, options);

    public void Save(Stream stream) => new XElement(this).Save(stream);

    public void Save(Stream stream, SaveOptions options) => new XElement(this).Save(stream, options);

    public void Save(TextWriter textWriter) => new XElement(this).Save(textWriter);

    public void Save(TextWriter textWriter, SaveOptions options) => new XElement(this).Save(textWriter, options);

    public void Save(XmlWriter writer) => new XElement(this).Save(writer);

    public void WriteTo(XmlWriter writer) => new XElement(this).WriteTo(writer);

    public override string ToString() => new XElement(this).ToString();

    public string ToString(SaveOptions options) => new XElement(this).ToString(options);
}
