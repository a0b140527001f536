using System.Linq;

namespace System.Xml.Linq;

/// <summary>Anything that a document or an element contains.</summary>
public abstract class XNode : XObject
{
    private protected XNode()
    {
    }

    public XNode? NextNode { get; internal set; }

    public XNode? PreviousNode { get; internal set; }

    public static XNodeDocumentOrderComparer DocumentOrderComparer => new();

    public static XNodeEqualityComparer EqualityComparer => new();

    internal XNode Top
    {
        get
        {
            XNode node = this;
            while (node.Container != null)
                node = node.Container;
            return node;
        }
    }

    public static bool DeepEquals(XNode? n1, XNode? n2) =>
        n1?.ToString(SaveOptions.DisableFormatting) == n2?.ToString(SaveOptions.DisableFormatting);

    public IEnumerable<XElement> Ancestors()
    {
        for (XElement element = Parent; element != null; element = element.Parent)
            yield return element;
    }

    public IEnumerable<XElement> Ancestors(XName? name) => Ancestors().Named(name);

    public IEnumerable<XNode> NodesAfterSelf()
    {
        for (XNode node = NextNode; node != null; node = node.NextNode)
            yield return node;
    }

    public IEnumerable<XNode> NodesBeforeSelf() =>
        Container?.Nodes().TakeWhile(node => node != this) ?? Enumerable.Empty<XNode>();

    public IEnumerable<XElement> ElementsAfterSelf() => NodesAfterSelf().OfType<XElement>();

    public IEnumerable<XElement> ElementsAfterSelf(XName? name) => ElementsAfterSelf().Named(name);

    public IEnumerable<XElement> ElementsBeforeSelf() => NodesBeforeSelf().OfType<XElement>();

    public IEnumerable<XElement> ElementsBeforeSelf(XName? name) => ElementsBeforeSelf().Named(name);

    public void AddAfterSelf(object? content) => Owner.Insert(this, content);

    public void AddAfterSelf(params object?[] content) => Owner.Insert(this, content);

    public void AddBeforeSelf(object? content) => Owner.Insert(PreviousNode, content);

    public void AddBeforeSelf(params object?[] content) => Owner.Insert(PreviousNode, content);

    public void Remove() => Owner.Unlink(this);

    public void ReplaceWith(params object?[] content) => ReplaceWith((object)content);

    public void ReplaceWith(object? content)
    {
        XContainer container = Owner;
        XNode previous = PreviousNode;
        Remove();
        container.Insert(previous, content);
    }

    public override string ToString() => ToString(SaveOptions.None);

    public string ToString(SaveOptions options) =>
        XWriter.Write(
            this,
            new()
            {
                Indent = !options.HasFlag(SaveOptions.DisableFormatting),
                OmitsDuplicateNamespaces = options.HasFlag(SaveOptions.OmitDuplicateNamespaces)
            });

    public static int CompareDocumentOrder(XNode? n1, XNode? n2)
    {
        if (n1 == null || n2 == null)
            return n1 == n2 ? 0 : n1 == null ? -1 : 1;

        (XNode[] first, XNode[] second) = (n1.PathFromTop(), n2.PathFromTop());
        int shared = first.AsSpan().CommonPrefixLength(second);
        if (shared == 0)
            throw new InvalidOperationException("The nodes are not in one tree.");

        return shared == first.Length || shared == second.Length
            ? first.Length.CompareTo(second.Length)
            : first[shared].NodesAfterSelf().Contains(second[shared]) ? -1 : 1;
    }

    public static XNode ReadFrom(XmlReader reader) => reader.ReadNode();

    public bool IsBefore(XNode? node) => CompareDocumentOrder(this, node) < 0;

    public bool IsAfter(XNode? node) => CompareDocumentOrder(this, node) > 0;

    public XmlReader CreateReader() =>
        new TreeReader(() => this as XDocument ?? new XDocument(Copy()), new() { DtdProcessing = DtdProcessing.Parse });

    public virtual void WriteTo(XmlWriter writer) =>
        writer.Append(this is XDocument document ? document.Nodes() : [this]);

    internal abstract XNode Copy();

    private XNode[] PathFromTop()
    {
        var path = new Stack<XNode>();
        for (XNode node = this; node != null; node = node.Container)
            path.Push(node);
        return path.ToArray();
    }
}
