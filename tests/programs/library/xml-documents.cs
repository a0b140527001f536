using System;
using System.Collections;
using System.IO;
using System.Linq;
using System.Text;
using System.Xml;
using System.Xml.Linq;

const string Text =
    "<?xml version='1.0'?>\n<!DOCTYPE shop [<!ENTITY firm 'A &amp; B'><!ATTLIST item unit CDATA 'kg'>]>"
        + "\n<shop xmlns:x='urn:x'>\n  <item id='1' x:tag='t'>&firm;</item><!--note-->"
        + "\n  <item id='2' wait='PT1M30.5S'/>\n</shop>";
XDocument shop = XDocument.Parse(Text, LoadOptions.SetLineInfo);
XElement[] items = [.. shop.Descendants("item")];
Show(
    shop, items.Select(item => $"{((IXmlLineInfo)item).LineNumber}:{((IXmlLineInfo)item).LinePosition}"),
    (TimeSpan)items[1].Attribute("wait"), items[0].FirstAttribute.NextAttribute.Name);
Show(
    Enumerable.Reverse(items).InDocumentOrder().Attributes("id"), items[1].IsAfter(shop.Root),
    new XElement("t", TimeSpan.FromHours(25), new XComment("a--b-")),
    Fails(() => XDocument.Parse("<!DOCTYPE a [<!ENTITY e '&e;'>]><a>&e;</a>")));
shop.Changed += (subject, change) => Show(change.ObjectChange, ((XObject)subject).NodeType);
items[0].SetAttributeValue("id", 3);
items[0].Name = "thing";
items[1].Remove();
var saved = new MemoryStream();
new XDocument(new XDeclaration("1.0", "iso-8859-1", "yes"), new XElement("a", "é")).Save(saved);
Show(saved.Length, XElement.Load(new MemoryStream(saved.ToArray())).Value);
var built = new StringBuilder();
using (XmlWriter writer = XmlWriter.Create(built, new XmlWriterSettings { Indent = true, IndentChars = "\t" }))
{
    writer.WriteStartElement("list", "urn:l");
    writer.WriteAttributeString("n", "1 < 2");
    writer.WriteElementString("entry", "x");
    new XElement("plain").WriteTo(writer);
}

Show(built);
using XmlReader reader = XmlReader.Create(
    new StringReader(Text), new XmlReaderSettings { DtdProcessing = DtdProcessing.Parse, IgnoreWhitespace = true });
for (reader.MoveToContent(); !reader.EOF; reader.Read())
    Show(reader.NodeType, reader.Depth, reader.Name, reader.Value, reader.IsEmptyElement, reader["x:tag"]);

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values.Select(Spell)));

static string Spell(object value) =>
    value is IEnumerable items and not string
        ? $"[{string.Join(", ", items.Cast<object>().Select(Spell))}]"
        : value?.ToString() ?? "null";

static string Fails(Action action)
{
    try
    {
        action();
        return "no failure";
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}
