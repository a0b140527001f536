using System.Linq;

namespace System.Xml.Linq;

/// <summary>A node that holds others.</summary>
public abstract class XContainer : XNode
{
    private protected XContainer()
    {
    }

    public XNode? FirstNode { get; private set; }

    public XNode? LastNode { get; private set; }

    public void Add(object? content) => Insert(LastNode, content);

    public void Add(params object?[] content) => Insert(LastNode, content);

    public void AddFirst(object? content) => Insert(null, content);

    public void AddFirst(params object?[] content) => Insert(null, content);

    public void RemoveNodes()
    {
        while (FirstNode != null)
            Unlink(FirstNode);
    }

    public void ReplaceNodes(params object?[] content) => ReplaceNodes((object)content);

    public void ReplaceNodes(object? content)
    {
        List<object> items = Flatten(content);
        RemoveNodes();
        Add(items);
    }

    public IEnumerable<XNode> Nodes()
    {
        for (XNode node = FirstNode; node != null; node = node.NextNode)
            yield return node;
    }

    public IEnumerable<XElement> Elements() => Nodes().OfType<XElement>();

    public IEnumerable<XElement> Elements(XName? name) => Elements().Named(name);

    public XElement? Element(XName name)
    {
        XNode node = FirstNode;
        while (node != null && (node as XElement)?.Name != name)
            node = node.NextNode;

        return node as XElement;
    }

    public IEnumerable<XElement> Descendants() => DescendantNodes().OfType<XElement>();

    public IEnumerable<XElement> Descendants(XName? name) => Descendants().Named(name);

    public IEnumerable<XNode> DescendantNodes()
    {
        for (XNode node = FirstNode; node != null; node = (node as XContainer)?.FirstNode ?? After(node))
            yield return node;
    }

    public XmlWriter CreateWriter() => new TreeWriter(new(), null, nodes => Add(nodes));

    /// <summary>Inserts content after a node, or at the start, and returns the last node that it made.</summary>
    internal XNode Insert(XNode previous, object content)
    {
        foreach (object item in Flatten(content))
        {
            if (item is XAttribute attribute)
                AddAttribute(attribute);
            else if (item is XNode node)
                previous = Link(
                    previous,
                    node.Container != null || node == Top ? node.Copy() : node);
            else if (previous?.NodeType == XmlNodeType.Text)
                ((XText)previous).Value += XValues.ToText(item);
            else
                previous = Link(previous, new XText(XValues.ToText(item)));
        }

        return previous;
    }

    internal XNode Link(XNode previous, XNode node)
    {
        Admit(node);
        Announce(node, XObjectChangeEventArgs.Add, isDone: false);
        XNode next = previous == null ? FirstNode : previous.NextNode;
        node.Container = this;
        Join(previous, node);
        Join(node, next);
        Announce(node, XObjectChangeEventArgs.Add, isDone: true);
        return node;
    }

    internal void Unlink(XNode node)
    {
        Announce(node, XObjectChangeEventArgs.Remove, isDone: false);
        Join(node.PreviousNode, node.NextNode);
        node.Container = null;
        node.PreviousNode = node.NextNode = null;
        Announce(node, XObjectChangeEventArgs.Remove, isDone: true);
    }

    internal abstract void AddAttribute(XAttribute attribute);

    private protected abstract void Admit(XNode node);

    private protected static List<object> Flatten(object content)
    {
        var items = new List<object>();
        Gather(content);
        return items;

        void Gather(object item)
        {
            if (item is IEnumerable several and not string)
            {
                foreach (object inner in several)
                    Gather(inner);
            }
            else if (item != null)
            {
                items.Add(item is XStreamingElement streaming ? new XElement(streaming) : item);
            }
        }
    }

    private XNode After(XNode node)
    {
        while (node != this && node != null && node.NextNode == null)
            node = node.Container;

        return node == this ? null : node?.NextNode;
    }

    private void Join(XNode previous, XNode next)
    {
        if (previous == null)
            FirstNode = next;
        else
            previous.NextNode = next;
        if (next == null)
            LastNode = previous;
        else
            next.PreviousNode = previous;
    }

    private protected XmlWriterSettings SettingsFor(SaveOptions options) =>
        new()
        {
            Indent = !options.HasFlag(SaveOptions.DisableFormatting),
            Encoding = (this as XDocument)?.Declaration?.Encoding is { Length: > 0 } name
                ? Encoding.GetEncoding(name)
                : Encoding.UTF8,
            OmitsDuplicateNamespaces = options.HasFlag(SaveOptions.OmitDuplicateNamespaces)
        };
}
