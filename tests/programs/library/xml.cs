// LINQ to XML: parsing, editing, namespaces and layout.
using System;
using System.Linq;
using System.Xml;
using System.Xml.Linq;

static class Program
{
    static void Main()
    {
        XDocument document = XDocument.Parse(
            "<?xml version='1.0'?>\n<!--c--><a xmlns='u' xmlns:p='v' p:k='1&#10;&lt;'>\n <b n='2'>x &amp; <i>y</i></b><p:c></p:c><d/><![CDATA[<]]><?go now?></a>");
        XNamespace u = "u";
        Show(
            document.Declaration,
            document,
            document.Root.Value,
            document.Root.Element(u + "b"),
            document.Root.Elements().ElementAt(1),
            document.Root.Attributes().Last(),
            string.Join(",", document.Descendants().Select(element => element.Name)));
        var built = new XElement(
            "r",
            new XAttribute("ok", true),
            Enumerable.Range(1, 3).Select(n => new XElement("e", n * 0.5)),
            null,
            new XElement(u + "f", new XElement("g", "t", 1)));
        built.Element("e").ReplaceWith(new XComment("gone"));
        built.Elements("e").Last().AddAfterSelf(built.Element("e"));
        built.SetElementValue("when", new DateTime(2024, 1, 2));
        built.SetAttributeValue("ok", null);
        Show(
            built,
            built.Elements("e").Sum(element => (decimal)element),
            (int?)built.Element("none") == null,
            Try(() => (int)built.Element("none")),
            Try(() => new XElement("a b")),
            XNode.DeepEquals(built, XElement.Parse(built.ToString()).Element("e")));
        foreach (string bad in new[] { "", "<a>", "<a>\n</b>", "<a/><b/>", "<a b=1/>", "<p:a/>", "<a>&x;</a>" })
            Show(Try(() => XDocument.Parse(bad)));
    }

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static object Try(Func<object> function)
    {
        try
        {
            return function() ?? "null";
        }
        catch (Exception e)
        {
            return e.GetType().Name;
        }
    }
}
