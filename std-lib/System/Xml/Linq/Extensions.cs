using System.Linq;

namespace System.Xml.Linq;

/// <summary>The axes of whole sequences of nodes.</summary>
public static class Extensions
{
    public static IEnumerable<XElement> Elements<T>(this IEnumerable<T?> source) where T : XContainer =>
        source.OfType<T>().SelectMany(node => node.Elements());

    public static IEnumerable<XElement> Elements<T>(this IEnumerable<T?> source, XName? name) where T : XContainer =>
        source.Elements().Named(name);

    public static IEnumerable<XElement> Descendants<T>(this IEnumerable<T?> source) where T : XContainer =>
        source.OfType<T>().SelectMany(node => node.Descendants());

    public static IEnumerable<XElement> Descendants<T>(this IEnumerable<T?> source, XName? name) where T : XContainer =>
        source.Descendants().Named(name);

    public static IEnumerable<XElement> Ancestors<T>(this IEnumerable<T?> source) where T : XNode =>
        source.OfType<T>().SelectMany(node => node.Ancestors());

    public static IEnumerable<XElement> Ancestors<T>(this IEnumerable<T?> source, XName? name) where T : XNode =>
        source.Ancestors().Named(name);

    public static IEnumerable<XNode> Nodes<T>(this IEnumerable<T?> source) where T : XContainer =>
        source.OfType<T>().SelectMany(node => node.Nodes());

    public static IEnumerable<XAttribute> Attributes(this IEnumerable<XElement?> source) =>
        source.OfType<XElement>().SelectMany(element => element.Attributes());

    public static IEnumerable<XAttribute> Attributes(this IEnumerable<XElement?> source, XName? name) =>
        source.OfType<XElement>().SelectMany(element => element.Attributes(name));

    public static void Remove<T>(this IEnumerable<T?> source) where T : XNode =>
        source.ToList().ForEach(node => node?.Remove());

    public static void Remove(this IEnumerable<XAttribute?> source) =>
        source.ToList().ForEach(attribute => attribute?.Remove());

    public static IEnumerable<XElement> AncestorsAndSelf(this IEnumerable<XElement?> source) =>
        source.OfType<XElement>().SelectMany(element => element.AncestorsAndSelf());

    public static IEnumerable<XElement> AncestorsAndSelf(this IEnumerable<XElement?> source, XName? name) =>
        source.AncestorsAndSelf().Named(name);

    public static IEnumerable<XElement> DescendantsAndSelf(this IEnumerable<XElement?> source) =>
        source.OfType<XElement>().SelectMany(element => element.DescendantsAndSelf());

    public static IEnumerable<XElement> DescendantsAndSelf(this IEnumerable<XElement?> source, XName? name) =>
        source.DescendantsAndSelf().Named(name);

    public static IEnumerable<XNode> DescendantNodes<T>(this IEnumerable<T?> source) where T : XContainer =>
        source.OfType<T>().SelectMany(node => node.DescendantNodes());

    public static IEnumerable<XNode> DescendantNodesAndSelf(this IEnumerable<XElement?> source) =>
        source.OfType<XElement>().SelectMany(element => element.DescendantNodesAndSelf());

    public static IEnumerable<T> InDocumentOrder<T>(this IEnumerable<T> source) where T : XNode? =>
        source.Order<T>(XNode.DocumentOrderComparer);

    internal static IEnumerable<XElement> Named(this IEnumerable<XElement> source, XName name) =>
        source.Where(element => element.Name == name);
}
