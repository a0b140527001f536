using System.Text.RegularExpressions;

namespace System.Xml.Linq;

/// <summary>
/// The entities and default attributes that a document declares for itself. Nothing outside it is ever fetched.
/// </summary>
internal sealed class InternalSubset
{
    private const string Quoted = """(?:"(?<value>[^"]*)"|'(?<value>[^']*)')""";
    private const string Name = @"[\w.:-]+";
    public readonly Dictionary<string, string> Entities = new();
    public readonly List<(string Tag, string Name, string Value)> Defaults = new();

    public InternalSubset(string text)
    {
        text = Regex.Replace(text, "<!--.*?-->", "", RegexOptions.Singleline);
        foreach (Match entity in Regex.Matches(text, $@"<!ENTITY\s+({Name})\s+{Quoted}"))
            Entities.TryAdd(entity.Groups[1].Value, entity.Groups["value"].Value);

        foreach (Match list in Regex.Matches(text, $@"<!ATTLIST\s+({Name})([^>]*)>"))
        {
            foreach (Match attribute in Regex.Matches(
                list.Groups[2].Value, $@"({Name})\s+(?:\w+|\([^)]*\))\s+(?:#FIXED\s+)?{Quoted}"))
                Defaults.Add((list.Groups[1].Value, attribute.Groups[1].Value, attribute.Groups["value"].Value));
        }
    }
}
