namespace System.Xml.Linq;

/// <summary>Reads XML 1.0 with namespaces. A document type declaration is refused.</summary>
internal sealed class XParser
{
    private readonly string _text;
    private readonly bool _keepsWhitespace;
    private readonly XDocument _document = new();
    private readonly Stack<string> _openTags = new();
    private XContainer _open;
    private int _position;

    public XParser(string text, LoadOptions options)
    {
        _text = text.Replace("\r\n", "\n").Replace('\r', '\n');
        _keepsWhitespace = options == LoadOptions.PreserveWhitespace;
        _open = _document;
    }

    public XDocument ReadDocument()
    {
        if (Take("<?xml "))
        {
            Dictionary<string, string> fields = ReadAttributes();
            Expect("?>");
            _document.Declaration = new XDeclaration(
                fields.GetValueOrDefault("version"),
                fields.GetValueOrDefault("encoding"),
                fields.GetValueOrDefault("standalone"));
        }

        while (_position < _text.Length)
            ReadNode();

        return _openTags.Count == 0 && _document.Root != null
            ? _document
            : throw Fail("The text ends before its root element does.");
    }

    private void ReadNode()
    {
        if (Take("<!--"))
            Append(new XComment(ReadUpTo("-->")));
        else if (Take("<![CDATA["))
            Append(new XCData(ReadUpTo("]]>")));
        else if (Take("<!"))
            throw Fail("Document type declarations are not supported.");
        else if (Take("<?"))
            Append(new XProcessingInstruction(ReadName(), ReadUpTo("?>").TrimStart()));
        else if (Take("</"))
            ReadEndTag();
        else if (Take("<"))
            ReadStartTag();
        else
            ReadText();
    }

    private void ReadText()
    {
        int end = _text.IndexOf('<', _position);
        string text = _text.Substring(_position, (end < 0 ? _text.Length : end) - _position);
        if (_keepsWhitespace || !string.IsNullOrWhiteSpace(text))
            Append(new XText(Unescape(text)));

        _position += text.Length;
    }

    private void ReadStartTag()
    {
        string tag = ReadName();
        Dictionary<string, string> attributes = ReadAttributes();
        var element = new XElement(Resolve(tag, attributes, true));
        foreach (KeyValuePair<string, string> pair in attributes)
            element.Add(new XAttribute(Resolve(pair.Key, attributes, false), pair.Value));

        Append(element);
        if (Take("/>"))
            return;

        Expect(">");
        _openTags.Push(tag);
        _open = element;
    }

    private void ReadEndTag()
    {
        int start = _position;
        if (!_openTags.TryPop(out string tag) || ReadName() != tag)
        {
            _position = start;
            throw Fail("The end tag does not match a start tag.");
        }

        SkipSpace();
        Expect(">");

        // Empty text tells <a></a> from <a />.
        if (_open.FirstNode == null)
            Append(new XText(""));

        _open = _open.Container;
    }

    private Dictionary<string, string> ReadAttributes()
    {
        var attributes = new Dictionary<string, string>();
        for (SkipSpace(); _position < _text.Length && XName.IsNameCharacter(_text[_position]); SkipSpace())
        {
            string name = ReadName();
            SkipSpace();
            Expect("=");
            SkipSpace();
            string value = ReadUpTo(Take("'") ? "'" : Expect("\""));
            if (value.Contains('<') || !attributes.TryAdd(name, Unescape(value.Replace('\n', ' ').Replace('\t', ' '))))
                throw Fail("The attribute '" + name + "' is repeated or not valid.");
        }

        return attributes;
    }

    private XName Resolve(string name, Dictionary<string, string> attributes, bool isElement)
    {
        int colon = name.IndexOf(':');
        string prefix = colon < 0 ? "" : name.Remove(colon);
        XNamespace space = prefix switch
        {
            "" when !isElement => XNamespace.None,
            "xml" => XNamespace.Xml,
            "xmlns" => XNamespace.Xmlns,
            _ when attributes.TryGetValue(colon < 0 ? "xmlns" : "xmlns:" + prefix, out string declared) =>
                XNamespace.Get(declared),
            _ => (_open as XElement)?.GetNamespaceOfPrefix(prefix),
        };
        return (space ?? (colon < 0 ? XNamespace.None : throw Fail("The prefix '" + prefix + "' is not declared.")))
            + name.Substring(colon + 1);
    }

    private string Unescape(string text)
    {
        string[] parts = text.Split('&');
        for (int i = 1; i < parts.Length; i++)
        {
            int end = parts[i].IndexOf(';');
            string entity = parts[i].Remove(Math.Max(end, 0));
            parts[i] = entity switch
            {
                "lt" => "<",
                "gt" => ">",
                "amp" => "&",
                "quot" => "\"",
                "apos" => "'",
                _ when entity.StartsWith('#')
                    && int.TryParse(
                        entity.TrimStart('#', 'x'),
                        entity.StartsWith("#x") ? NumberStyles.AllowHexSpecifier : NumberStyles.None,
                        null,
                        out int code)
                    && Rune.IsValid(code) =>
                    char.ConvertFromUtf32(code),
                _ => throw Fail("The reference '&" + entity + "' is not known."),
            } + parts[i].Substring(end + 1);
        }

        return string.Concat(parts);
    }

    private void Append(XNode node)
    {
        if (_open == _document
            && (node is XText text
                ? !string.IsNullOrWhiteSpace(text.Value)
                : node is XElement && _document.Root != null))
            throw Fail("Only one element may stand at the top of a document.");

        _open.Link(_open.LastNode, node);
    }

    private string ReadName()
    {
        int start = _position;
        while (_position < _text.Length && (XName.IsNameCharacter(_text[_position]) || _text[_position] == ':'))
            _position++;

        return _position > start ? _text.Substring(start, _position - start) : throw Fail("A name is missing.");
    }

    private string ReadUpTo(string closer)
    {
        int end = _text.IndexOf(closer, _position);
        string text = end >= 0
            ? _text.Substring(_position, end - _position)
            : throw Fail("'" + closer + "' is missing.");
        _position = end + closer.Length;
        return text;
    }

    private void SkipSpace() => _position = _text.Length - _text.AsSpan(_position).TrimStart().Length;

    private string Expect(string text) => Take(text) ? text : throw Fail("'" + text + "' is missing.");

    [MethodImpl(MethodImplOptions.NoInlining)]
    private bool Take(string text)
    {
        bool found = _text.AsSpan(_position).StartsWith(text.Text);
        _position += found ? text.Length : 0;
        return found;
    }

    private XmlException Fail(string problem)
    {
        ReadOnlySpan<char> before = _text.AsSpan(0, _position);
        return new XmlException(problem, null, before.Count('\n') + 1, _position - before.LastIndexOf('\n'));
    }
}
