using System.Linq;
using System.Xml.Linq;

namespace System.Xml;

/// <summary>Reads by walking a tree.</summary>
internal sealed class TreeReader(Func<XDocument> load, XmlReaderSettings settings) : XmlReader
{
    private IEnumerator<(XNode Node, XmlNodeType Type, int Depth)> _steps;
    private (XNode Node, XmlNodeType Type, int Depth) _at;
    private XAttribute _attribute;
    private XDocument _document;

    public override XmlNodeType NodeType => _attribute?.NodeType ?? _at.Type;

    public override int Depth => _at.Depth + (_attribute == null ? 0 : 1);

    public override bool EOF => _steps != null && _at.Type == XmlNodeType.None;

    public override bool IsEmptyElement => NodeType == XmlNodeType.Element && Element.IsEmpty;

    public override int AttributeCount => Element?.AttributeList.Count ?? 0;

    public override string LocalName =>
        FullName?.LocalName ?? (_at.Node as XProcessingInstruction)?.Target ?? (_at.Node as XDocumentType)?.Name
        ?? (_at.Type == XmlNodeType.XmlDeclaration ? "xml" : "");

    public override string NamespaceURI => FullName?.NamespaceName ?? "";

    public override string Prefix => FullName == null ? "" : PrefixOf(FullName);

    public override string Value => _attribute?.Value ?? _at.Node switch
    {
        XText text => text.Value,
        XComment comment => comment.Value,
        XProcessingInstruction instruction => instruction.Data,
        XDocumentType type => type.InternalSubset,
        XDocument document => document.Declaration.ToString()["<?xml ".Length..^"?>".Length],
        _ => "",
    };

    private XElement Element => _at.Type == XmlNodeType.Element ? (XElement)_at.Node : null;

    private XName FullName => _attribute?.Name ?? (_at.Node as XElement)?.Name;

    private XDocument Document =>
        _document ??= load() is var loaded && loaded.DocumentType != null
            && settings.DtdProcessing == DtdProcessing.Prohibit
            ? throw new XmlException("The settings prohibit a document type.")
            : loaded;

    public override bool Read()
    {
        _steps ??= Walk().GetEnumerator();
        (_at, _attribute) = (_steps.MoveNext() ? _steps.Current : default, null);
        return !EOF;
    }

    public override string GetAttribute(string name) => Named(name)?.Value;

    public override string GetAttribute(string name, string namespaceURI) =>
        Element?.Attribute(XName.Get(name, namespaceURI ?? ""))?.Value;

    public override string GetAttribute(int i) => At(i).Value;

    public override bool MoveToAttribute(string name) => MoveTo(Named(name));

    public override void MoveToAttribute(int i) => MoveTo(At(i));

    public override bool MoveToFirstAttribute() => MoveTo(Element?.FirstAttribute);

    public override bool MoveToNextAttribute() =>
        MoveTo(_attribute == null ? Element?.FirstAttribute : _attribute.NextAttribute);

    public override bool MoveToElement() => Threading.Interlocked.Exchange(ref _attribute, null) != null;

    public override void Close() =>
        (_steps, _at, _attribute, _document) =
            (new List<(XNode, XmlNodeType, int)>().GetEnumerator(), default, null, null);

    internal override XNode ReadNode()
    {
        XNode node = _at.Type is not (XmlNodeType.None or XmlNodeType.EndElement)
            ? _at.Node.Copy()
            : throw new InvalidOperationException("The reader is not at a node.");
        Skip();
        return node;
    }

    internal override XDocument ReadDocument()
    {
        var copy = new XDocument(Document);
        copy.DescendantNodes().Where(IsIgnored).Remove();
        return copy;
    }

    private XAttribute Named(string name) => Element?.AttributeList.Find(
        attribute => $"{PrefixOf(attribute.Name)}:{attribute.Name.LocalName}".TrimStart(':') == name);

    private XAttribute At(int i)
    {
        Require.Index(i, AttributeCount, nameof(i));
        return Element.AttributeList[i];
    }

    private bool MoveTo(XAttribute attribute)
    {
        _attribute = attribute ?? _attribute;
        return attribute != null;
    }

    private string PrefixOf(XName name) =>
        name.Namespace == XNamespace.None ? ""
        : name.Namespace == XNamespace.Xmlns ? "xmlns"
        : ((XElement)_at.Node).GetPrefixOfNamespace(name.Namespace) ?? "";

    private bool IsIgnored(XNode node) => node switch
    {
        XComment => settings.IgnoreComments,
        XProcessingInstruction => settings.IgnoreProcessingInstructions,
        XDocumentType => settings.DtdProcessing == DtdProcessing.Ignore,
        _ => false,
    };

    private IEnumerable<(XNode, XmlNodeType, int)> Walk()
    {
        if (Document.Declaration != null)
            yield return (Document, XmlNodeType.XmlDeclaration, 0);
        int depth = 0;
        foreach (XNode node in Document.DescendantNodes())
        {
            if (node is not XText { Value: "" } && !IsIgnored(node))
                yield return (node, TypeOf(node), depth);
            if (node is XElement { IsEmpty: false })
            {
                depth++;
                continue;
            }

            for (XNode last = node; last is { NextNode: null, Parent: { } parent }; last = parent)
                yield return (parent, XmlNodeType.EndElement, --depth);
        }
    }

    private static XmlNodeType TypeOf(XNode node) =>
        node is XText { NodeType: XmlNodeType.Text } text && XText.IsSpace(text.Value)
            ? XmlNodeType.Whitespace
            : node.NodeType;
}
