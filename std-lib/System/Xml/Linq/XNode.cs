using System.Linq;

namespace System.Xml.Linq;

/// <summary>Anything that a document or an element contains.</summary>
public abstract class XNode : XObject
{
    private protected XNode()
    {
    }

    public XNode NextNode { get; internal set; }

    public XNode PreviousNode { get; internal set; }

    public static bool DeepEquals(XNode n1, XNode n2) =>
        n1?.ToString(SaveOptions.DisableFormatting) == n2?.ToString(SaveOptions.DisableFormatting);

    public IEnumerable<XElement> Ancestors()
    {
        for (XElement element = Parent; element != null; element = element.Parent)
            yield return element;
    }

    public IEnumerable<XElement> Ancestors(XName name) => Ancestors().Named(name);

    public IEnumerable<XNode> NodesAfterSelf()
    {
        for (XNode node = NextNode; node != null; node = node.NextNode)
            yield return node;
    }

    public IEnumerable<XNode> NodesBeforeSelf() =>
        Container?.Nodes().TakeWhile(node => node != this) ?? Enumerable.Empty<XNode>();

    public IEnumerable<XElement> ElementsAfterSelf() => NodesAfterSelf().OfType<XElement>();

    public IEnumerable<XElement> ElementsBeforeSelf() => NodesBeforeSelf().OfType<XElement>();

    public void AddAfterSelf(object content) => Owner.Insert(this, content);

    public void AddAfterSelf(params object[] content) => Owner.Insert(this, content);

    public void AddBeforeSelf(object content) => Owner.Insert(PreviousNode, content);

    public void AddBeforeSelf(params object[] content) => Owner.Insert(PreviousNode, content);

    public void Remove() => Owner.Unlink(this);

    public void ReplaceWith(params object[] content) => ReplaceWith((object)content);

    public void ReplaceWith(object content)
    {
        XContainer container = Owner;
        XNode previous = PreviousNode;
        Remove();
        container.Insert(previous, content);
    }

    public override string ToString() => ToString(SaveOptions.None);

    public string ToString(SaveOptions options) => XWriter.Write(this, options);

    internal abstract XNode Copy();
}
