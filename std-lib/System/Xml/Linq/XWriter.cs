using System.Linq;

namespace System.Xml.Linq;

/// <summary>Writes nodes as text, and declares the namespaces that they need.</summary>
internal sealed class XWriter(XmlWriterSettings settings)
{
    private readonly StringBuilder _text = new();

    /// <summary>The prefixes in scope and their namespaces, innermost last.</summary>
    private readonly List<KeyValuePair<string, string>> _scope = new()
    {
        new("", ""),
        new("xml", XNamespace.Xml.NamespaceName),
        new("xmlns", XNamespace.Xmlns.NamespaceName)
    };

    public static string Write(XAttribute attribute) =>
        Pair(new XWriter(new()).Qualify(attribute.Name, attribute.Parent, false), attribute.Value).TrimStart();

    public static string Write(XNode node, XmlWriterSettings settings)
    {
        var writer = new XWriter(settings);
        writer.WriteNode(node, settings.Indent ? settings.NewLineChars : null);
        return writer._text.ToString();
    }

    private static string Escape(string text) =>
        Search.TrueForAll(text.Text, static c => XmlConvert.IsXmlChar(c) || char.IsSurrogate(c))
            ? text.Replace("&", "&amp;").Replace("<", "&lt;").Replace(">", "&gt;")
            : throw new ArgumentException("XML cannot hold control characters.");

    private static string Pair(string name, string value) =>
        " " + name + "=\""
            + Escape(value).Replace("\"", "&quot;").Replace("\n", "&#xA;").Replace("\r", "&#xD;").Replace("\t", "&#x9;")
            + "\"";

    /// <summary>
    /// Writes a node. The margin starts each of its lines, or is null where white space would matter.
    /// </summary>
    private void WriteNode(XNode node, string margin)
    {
        switch (node)
        {
            case XElement element:
                WriteElement(element, margin);
                break;
            case XDocument document:
                foreach (XNode child in document.Nodes())
                {
                    _text.Append(child.PreviousNode is null or XText || child is XText ? null : margin);
                    WriteNode(child, margin);
                }
                break;
            case XCData data:
                _text.Append("<![CDATA[" + data.Value.Replace("]]>", "]]]]><![CDATA[>") + "]]>");
                break;
            case XText text:
                _text.Append(Escape(text.Value));
                break;
            case XDocumentType type:
                _text.Append(
                    $"<!DOCTYPE {type.Name} {ExternalId(type)}"
                        + (type.InternalSubset is { } subset ? $"[{subset}]>" : ">"));
                break;
            case XComment comment:
                _text.Append("<!--" + (comment.Value + "-").Replace("--", "- -").Replace("--", "- -")[..^1] + "-->");
                break;
            case XProcessingInstruction instruction:
                _text.Append(
                    "<?" + (instruction.Target + " " + instruction.Data.Replace("?>", "? >")).TrimEnd() + "?>");
                break;
        }
    }

    private void WriteElement(XElement element, string margin)
    {
        RuntimeHelpers.EnsureSufficientExecutionStack();
        int outer = _scope.Count;
        List<XAttribute> attributes =
            settings.OmitsDuplicateNamespaces ? element.AttributeList.FindAll(IsNeeded) : element.AttributeList;
        foreach (XAttribute attribute in attributes)
        {
            if (attribute.IsNamespaceDeclaration)
                _scope.Add(new(attribute.DeclaredPrefix, attribute.Value));
        }

        int stated = _scope.Count;
        string tag = Qualify(element.Name, element, true);
        _text.Append('<').Append(tag);
        foreach (XAttribute attribute in attributes)
            _text.Append(Pair(Qualify(attribute.Name, element, false), attribute.Value));

        for (int i = _scope.Count - 1; i >= stated; i--)
            _text.Append(Pair(("xmlns:" + _scope[i].Key).TrimEnd(':'), _scope[i].Value));

        _text.Append(element.IsEmpty ? " />" : ">");
        foreach (XNode child in element.Nodes())
        {
            margin = child is XText ? null : margin;
            string inner = margin == null ? null : margin + settings.IndentChars;
            _text.Append(inner);
            WriteNode(child, inner);
        }

        if (!element.IsEmpty)
            _text.Append(margin).Append("</" + tag + ">");

        _scope.RemoveRange(outer, _scope.Count - outer);
    }

    private string Qualify(XName name, XElement element, bool isElement)
    {
        if (!isElement && name.NamespaceName == "")
            return name.LocalName;

        string prefix = _scope.FindLast(
            pair => pair.Value == name.NamespaceName && (isElement || pair.Key != "")
                && _scope.FindLast(other => other.Key == pair.Key).Value == pair.Value).Key;
        if (prefix == null)
        {
            prefix = element?.GetPrefixOfNamespace(name.Namespace) ?? (isElement ? "" : "p" + (_scope.Count - 2));
            _scope.Add(new(prefix, name.NamespaceName));
        }

        return prefix == "" ? name.LocalName : prefix + ":" + name.LocalName;
    }

    private static string ExternalId(XDocumentType type) =>
        type.PublicId != null
            ? $"PUBLIC \"{type.PublicId}\" \"{type.SystemId}\""
            : type.SystemId != null ? $"SYSTEM \"{type.SystemId}\"" : "";

    private bool IsNeeded(XAttribute attribute) =>
        !attribute.IsNamespaceDeclaration
        || _scope.FindLast(pair => pair.Key == attribute.DeclaredPrefix).Value != attribute.Value;
}
