using System.IO;
using System.Xml.Linq;

namespace System.Xml;

/// <summary>Builds each top-level node, and then gives it to a text writer or to a receiver of nodes.</summary>
internal sealed class TreeWriter(XmlWriterSettings settings, TextWriter output, Action<XNode> receive = null)
    : XmlWriter
{
    private XElement _open;
    private bool _hasBegun;
    private bool _isClosed;

    public bool ClosesOutput { get; init; }

    public override void WriteStartElement(string? prefix, string localName, string? ns)
    {
        var element = new XElement((ns == null ? Scoped(prefix) : XNamespace.Get(ns)) + localName);
        _open?.Add(element);
        _open = element;
        Bind(prefix, ns);
    }

    public override void WriteEndElement()
    {
        XElement closed = _open ?? throw new InvalidOperationException("No element is open.");
        _open = closed.Parent;
        if (_open == null)
            Append([closed]);
    }

    public override void WriteEndDocument()
    {
        while (_open != null)
            WriteEndElement();
    }

    public override void Flush() => output?.Flush();

    public override void Close()
    {
        if (_isClosed)
            return;

        _isClosed = true;
        WriteEndDocument();
        Flush();
        (ClosesOutput ? output : null)?.Dispose();
    }

    internal override void Declare(string standalone)
    {
        if (output != null && !settings.OmitXmlDeclaration && !_hasBegun)
            Emit(new XDeclaration("1.0", output.Encoding.WebName, standalone).ToString());
    }

    internal override void Append(IEnumerable<XNode> nodes)
    {
        foreach (XNode node in nodes)
        {
            Declare(null);
            if (_open != null)
                _open.Add(node.Copy());
            else if (receive != null)
                receive(node);
            else
                Emit(XWriter.Write(node, settings));
        }
    }

    private protected override void AddAttribute(string prefix, string localName, string ns, string value)
    {
        if (_open is not { IsEmpty: true })
            throw new InvalidOperationException("An attribute must follow the start of its element.");

        XNamespace space = prefix == "xmlns"
            ? XNamespace.Xmlns
            : ns != null || string.IsNullOrEmpty(prefix) ? XNamespace.Get(ns ?? "") : Scoped(prefix);
        _open.Add(new XAttribute(space + localName, value));
        Bind(prefix == "xmlns" ? null : prefix, ns);
    }

    private XNamespace Scoped(string prefix) =>
        string.IsNullOrEmpty(prefix)
            ? _open?.Name.Namespace is { } outer && _open.GetPrefixOfNamespace(outer) == null ? outer : XNamespace.None
            : _open?.GetNamespaceOfPrefix(prefix)
                ?? throw new ArgumentException($"The prefix '{prefix}' is not declared.");

    private void Bind(string prefix, string ns)
    {
        if (!string.IsNullOrEmpty(prefix) && ns != null && _open.GetNamespaceOfPrefix(prefix) != ns)
            _open.SetAttributeValue(XNamespace.Xmlns + prefix, ns);
    }

    private void Emit(string text)
    {
        output.Write(_hasBegun && settings.Indent ? settings.NewLineChars + text : text);
        _hasBegun = true;
    }
}
