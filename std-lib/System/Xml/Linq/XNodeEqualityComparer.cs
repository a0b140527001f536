namespace System.Xml.Linq;

/// <summary>Compares nodes by their contents.</summary>
public sealed class XNodeEqualityComparer : IEqualityComparer<XNode>, IEqualityComparer
{
    public bool Equals(XNode? x, XNode? y) => XNode.DeepEquals(x, y);

    public int GetHashCode(XNode obj) => obj.ToString(SaveOptions.DisableFormatting).GetHashCode();

    bool IEqualityComparer.Equals(object x, object y) => Equals((XNode)x, (XNode)y);

    int IEqualityComparer.GetHashCode(object obj) => GetHashCode((XNode)obj);
}
