using System.Linq;

namespace System.Xml.Linq;

/// <summary>A node that holds others.</summary>
public abstract class XContainer : XNode
{
    private protected XContainer()
    {
    }

    public XNode FirstNode { get; private set; }

    public XNode LastNode { get; private set; }

    public void Add(object content) => Insert(LastNode, content);

    public void Add(params object[] content) => Insert(LastNode, content);

    public void AddFirst(object content) => Insert(null, content);

    public void AddFirst(params object[] content) => Insert(null, content);

    public void RemoveNodes()
    {
        while (FirstNode != null)
            Unlink(FirstNode);
    }

    public void ReplaceNodes(params object[] content) => ReplaceNodes((object)content);

    public void ReplaceNodes(object content)
    {
        List<object> items = Flatten(content).ToList();
        RemoveNodes();
        Add(items);
    }

    public IEnumerable<XNode> Nodes()
    {
        for (XNode node = FirstNode; node != null; node = node.NextNode)
            yield return node;
    }

    public IEnumerable<XElement> Elements() => Nodes().OfType<XElement>();

    public IEnumerable<XElement> Elements(XName name) => Elements().Named(name);

    public XElement Element(XName name) => Elements(name).FirstOrDefault();

    public IEnumerable<XElement> Descendants() => DescendantNodes().OfType<XElement>();

    public IEnumerable<XElement> Descendants(XName name) => Descendants().Named(name);

    public IEnumerable<XNode> DescendantNodes()
    {
        for (XNode node = FirstNode; node != null; node = (node as XContainer)?.FirstNode ?? After(node))
            yield return node;
    }

    /// <summary>Inserts content after a node, or at the start, and returns the last node that it made.</summary>
    internal XNode Insert(XNode previous, object content)
    {
        foreach (object item in Flatten(content).ToList())
        {
            if (item is XAttribute attribute)
                AddAttribute(attribute);
            else if (item is XNode node)
                previous = Link(
                    previous,
                    node.Container != null || node == this || Ancestors().Contains(node) ? node.Copy() : node);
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
        XNode next = previous == null ? FirstNode : previous.NextNode;
        node.Container = this;
        Join(previous, node);
        Join(node, next);
        return node;
    }

    internal void Unlink(XNode node)
    {
        Join(node.PreviousNode, node.NextNode);
        node.Container = null;
        node.PreviousNode = node.NextNode = null;
    }

    private protected abstract void AddAttribute(XAttribute attribute);

    private protected abstract void Admit(XNode node);

    private static IEnumerable<object> Flatten(object content) =>
        content is IEnumerable items and not string
            ? items.Cast<object>().SelectMany(Flatten)
            : Enumerable.Repeat(content, content == null ? 0 : 1);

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
}
