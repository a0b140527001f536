using System.IO;
using System.Linq;
using System.Xml.Linq;

namespace System.Xml;

/// <summary>Visits the nodes of a document in order. The whole text is parsed at the first step.</summary>
public abstract class XmlReader : IDisposable
{
    private protected XmlReader()
    {
    }

    public abstract XmlNodeType NodeType { get; }

    public abstract string LocalName { get; }

    public abstract string NamespaceURI { get; }

    public abstract string Prefix { get; }

    public abstract string Value { get; }

    public abstract int Depth { get; }

    public abstract bool IsEmptyElement { get; }

    public abstract int AttributeCount { get; }

    public abstract bool EOF { get; }

    public virtual string Name => Prefix == "" ? LocalName : $"{Prefix}:{LocalName}";

    public virtual bool HasAttributes => AttributeCount > 0;

    public virtual bool HasValue => NodeType is not (XmlNodeType.None or XmlNodeType.Element or XmlNodeType.EndElement);

    public virtual string this[int i] => GetAttribute(i);

    public virtual string? this[string name] => GetAttribute(name);

    public static XmlReader Create(string inputUri) => Create(inputUri, null);

    public static XmlReader Create(Stream input) => Create(input, null);

    public static XmlReader Create(TextReader input) => Create(input, null);

    public static XmlReader Create(string inputUri, XmlReaderSettings? settings) =>
        Create(new MemoryStream(File.ReadAllBytes(inputUri)), settings);

    public static XmlReader Create(Stream input, XmlReaderSettings? settings) =>
        Create(new StringReader(XParser.Decode(input)), settings);

    public static XmlReader Create(TextReader input, XmlReaderSettings? settings) =>
        new TreeReader(
            () =>
                XDocument.Load(
                    input, settings?.IgnoreWhitespace == true ? LoadOptions.None : LoadOptions.PreserveWhitespace),
            settings ?? new());

    public abstract bool Read();

    public abstract string? GetAttribute(string name);

    public abstract string? GetAttribute(string name, string? namespaceURI);

    public abstract string GetAttribute(int i);

    public abstract bool MoveToAttribute(string name);

    public abstract void MoveToAttribute(int i);

    public abstract bool MoveToFirstAttribute();

    public abstract bool MoveToNextAttribute();

    public abstract bool MoveToElement();

    public virtual XmlNodeType MoveToContent()
    {
        MoveToElement();
        while (NodeType is not (XmlNodeType.Element or XmlNodeType.EndElement or XmlNodeType.Text or XmlNodeType.CDATA)
            && Read())
        {
        }

        return NodeType;
    }

    public virtual bool IsStartElement() => MoveToContent() == XmlNodeType.Element;

    public virtual bool IsStartElement(string name) => IsStartElement() && Name == name;

    public virtual void ReadStartElement() => Pass(IsStartElement(), "an element");

    public virtual void ReadStartElement(string name) => Pass(IsStartElement(name), $"the element '{name}'");

    public virtual void ReadEndElement() => Pass(MoveToContent() == XmlNodeType.EndElement, "an end tag");

    public virtual bool ReadToFollowing(string name)
    {
        while (Read() && !IsAt(name))
        {
        }

        return !EOF;
    }

    public virtual bool ReadToDescendant(string name)
    {
        int depth = NodeType == XmlNodeType.None ? -1 : Depth;
        bool hasContent = depth < 0 || (NodeType == XmlNodeType.Element && !IsEmptyElement);
        while (hasContent && Read() && Depth > depth)
        {
            if (IsAt(name))
                return true;
        }

        return false;
    }

    public virtual bool ReadToNextSibling(string name)
    {
        do
            Skip();
        while (!EOF && NodeType != XmlNodeType.EndElement && !IsAt(name));
        return IsAt(name);
    }

    public virtual void Skip()
    {
        MoveToElement();
        int depth = Depth;
        for (bool isOpen = NodeType == XmlNodeType.Element && !IsEmptyElement; isOpen && Read();)
            isOpen = Depth > depth;

        Read();
    }

    public virtual string ReadOuterXml() => ReadNode().ToString(SaveOptions.DisableFormatting);

    public virtual string ReadInnerXml() =>
        ReadNode() is XElement element
            ? string.Concat(element.Nodes().Select(node => node.ToString(SaveOptions.DisableFormatting)))
            : "";

    public virtual string ReadContentAsString()
    {
        if (NodeType == XmlNodeType.Attribute)
            return Value;
        if (NodeType == XmlNodeType.Element)
            throw new InvalidOperationException("The reader is at an element, and not at its content.");
        var text = new StringBuilder();
        for (; NodeType is not (XmlNodeType.None or XmlNodeType.Element or XmlNodeType.EndElement); Read())
            text.Append(NodeType is XmlNodeType.Comment or XmlNodeType.ProcessingInstruction ? null : Value);
        return text.ToString();
    }

    public virtual int ReadContentAsInt() => XmlConvert.ToInt32(ReadContentAsString());

    public virtual double ReadContentAsDouble() => XmlConvert.ToDouble(ReadContentAsString());

    public virtual string ReadString()
    {
        if (NodeType == XmlNodeType.Element && !IsEmptyElement)
            Read();
        return NodeType == XmlNodeType.Element ? "" : ReadContentAsString();
    }

    public virtual string ReadElementString()
    {
        MoveToContent();
        return ReadElementContentAsString();
    }

    public virtual string ReadElementContentAsString() =>
        NodeType == XmlNodeType.Element && ReadNode() is XElement { HasElements: false } element
            ? element.Value
            : throw new XmlException("The reader is not at an element that holds only text.");

    public virtual bool ReadElementContentAsBoolean() => XmlConvert.ToBoolean(ReadElementContentAsString());

    public virtual int ReadElementContentAsInt() => XmlConvert.ToInt32(ReadElementContentAsString());

    public virtual long ReadElementContentAsLong() => XmlConvert.ToInt64(ReadElementContentAsString());

    public virtual double ReadElementContentAsDouble() => XmlConvert.ToDouble(ReadElementContentAsString());

    public virtual decimal ReadElementContentAsDecimal() => XmlConvert.ToDecimal(ReadElementContentAsString());

    public void Dispose() => Close();

    public abstract void Close();

    /// <summary>A copy of the current node, which is then passed.</summary>
    internal abstract XNode ReadNode();

    internal abstract XDocument ReadDocument();

    private bool IsAt(string name) => NodeType == XmlNodeType.Element && Name == name;

    private void Pass(bool isExpected, string expected) =>
        _ = isExpected ? Read() : throw new XmlException($"The reader is not at {expected}.");
}
