using System;
using System.Collections;
using System.IO;
using System.Linq;
using System.Xml;
using System.Xml.Linq;

Show(XElement.Parse("<a>\u00A0</a>").Value.Length, XElement.Parse("<a xml:space='preserve'><b> </b></a>").Value.Length);
Show(XDocument.Parse("<?xml\nversion='1.0'?><a/>").Declaration.Version, Try(() => new XElement("a", "\f").ToString()));
var scoped = XElement.Parse("<a xmlns='u' xmlns:p='v'><p:b xmlns=''><c p:d='1'/></p:b><e/></a>");
Show(scoped.Descendants().Select(element => element.Name), Try(() => XElement.Parse("<a><b xmlns:p='v'/><p:c/></a>")));

const string Text = "<r><i n='1' m='2'>x<!-- -->y</i><j><k/></j><i>7</i><l><m>z</m></l></r>";
var reader = XmlReader.Create(new StringReader(Text));
Show(reader.ReadToDescendant("i"), reader[1], reader.MoveToAttribute("n"), reader.ReadContentAsInt(), reader.HasValue);
Show(reader.MoveToElement(), reader.ReadToNextSibling("i"), reader.ReadString(), reader.NodeType, reader.Read());
Show(reader.ReadInnerXml(), reader.NodeType, reader.Depth, reader.ReadToNextSibling("i"));

const int Depth = 3000;
string deep = string.Concat(Enumerable.Repeat("<p:a>", Depth)) + string.Concat(Enumerable.Repeat("</p:a>", Depth));
reader = XmlReader.Create(new StringReader($"<r xmlns:p='u'>{deep}</r>"));
long depths = 0;
while (reader.Read())
    depths += reader.Depth;
Show(depths);

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values.Select(Spell)));

static string Spell(object value) =>
    value is IEnumerable items and not string
        ? $"[{string.Join(", ", items.Cast<object>().Select(Spell))}]"
        : value?.ToString() ?? "null";

static object Try(Func<object> action)
{
    try
    {
        return action();
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}
