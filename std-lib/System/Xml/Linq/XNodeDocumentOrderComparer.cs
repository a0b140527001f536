namespace System.Xml.Linq;

/// <summary>Orders nodes as they stand in their document.</summary>
public sealed class XNodeDocumentOrderComparer : IComparer<XNode?>, IComparer
{
    public int Compare(XNode? x, XNode? y) => XNode.CompareDocumentOrder(x, y);

    int IComparer.Compare(object x, object y) => Compare((XNode)x, (XNode)y);
}
