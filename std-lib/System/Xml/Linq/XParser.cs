namespace System.Xml.Linq;

/// <summary>Reads XML 1.0 with namespaces.</summary>
internal sealed partial class XParser
{
    private readonly string _text;
    private readonly bool _keepsWhitespace;
    private readonly XDocument _document = new();
    private readonly Stack<string> _openTags = new();
    private XContainer _open;
    private int _position;
    private readonly Dictionary<string, string> _attributes = new();
    private int _nodeStart;

    // The line that has been counted up to, from where it starts; zero if places are not wanted.
    private int _line;
    private int _lineStart;

    public XParser(string text, LoadOptions options)
    {
        _text = text.Replace("\r\n", "\n").Replace('\r', '\n');
        _keepsWhitespace = options.HasFlag(LoadOptions.PreserveWhitespace);
        _line = options.HasFlag(LoadOptions.SetLineInfo) ? 1 : 0;
        _open = _document;
    }

    private char Next => _position < _text.Length ? _text[_position] : '\0';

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
        _nodeStart = _position + (Next == '<' ? 1 : 0);
        if (Next != '<')
            ReadText();
        else if (Take("<!--"))
            Append(new XComment(ReadUpTo("-->")));
        else if (Take("<![CDATA["))
            Append(new XCData(ReadUpTo("]]>")));
        else if (Take("<!DOCTYPE"))
            Append(ReadDocumentType());
        else if (Take("<?"))
            Append(new XProcessingInstruction(ReadName(), ReadUpTo("?>").TrimStart()));
        else if (Take("</"))
            ReadEndTag();
        else
            ReadStartTag();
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
        Expect("<");
        string tag = ReadName();
        Dictionary<string, string> attributes = ReadAttributes();
        _subset?.Defaults.FindAll(given => given.Tag == tag)
            .ForEach(given => attributes.TryAdd(given.Name, given.Value));
        var element = new XElement(Resolve(tag, attributes, true));
        foreach (KeyValuePair<string, string> pair in attributes)
            element.AddAttribute(new XAttribute(Resolve(pair.Key, attributes, false), pair.Value));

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
        Dictionary<string, string> attributes = _attributes;
        attributes.Clear();
        for (SkipSpace(); _position < _text.Length && XName.IsNameCharacter(_text[_position]); SkipSpace())
        {
            string name = ReadName();
            SkipSpace();
            Expect("=");
            string value = ReadQuoted();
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
            _ when prefix == "" && _openTags.TryPeek(out string outer) && !outer.Contains(':') =>
                ((XElement)_open).Name.Namespace,
            _ => (_open as XElement)?.GetNamespaceOfPrefix(prefix),
        };
        return (space ?? (colon < 0 ? XNamespace.None : throw Fail("The prefix '" + prefix + "' is not declared.")))
            + name.Substring(colon + 1);
    }

    private void Append(XNode node)
    {
        if (_open == _document
            && (node is XText text
                ? !string.IsNullOrWhiteSpace(text.Value)
                : node is XElement && _document.Root != null))
            throw Fail("Only one element may stand at the top of a document.");

        if (_line > 0)
            node.Place = PlaceOfNode();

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
        int end = _text.IndexOf(closer, _position, StringComparison.Ordinal);
        string text = end >= 0
            ? _text.Substring(_position, end - _position)
            : throw Fail("'" + closer + "' is missing.");
        _position = end + closer.Length;
        return text;
    }

    private void SkipSpace()
    {
        while (Next is ' ' or '\t' or '\n')
            _position++;
    }

    private string Expect(string text) => Take(text) ? text : throw Fail("'" + text + "' is missing.");

    private bool Take(string text)
    {
        bool found = Next == text[0] && _text.AsSpan(_position).StartsWith(text.Text);
        _position += found ? text.Length : 0;
        return found;
    }

    private XmlException Fail(string problem)
    {
        ReadOnlySpan<char> before = _text.AsSpan(0, _position);
        return new XmlException(problem, null, before.Count('\n') + 1, _position - before.LastIndexOf('\n'));
    }

    private (int, int) PlaceOfNode()
    {
        while (_text.IndexOf('\n', _lineStart, _nodeStart - _lineStart) is >= 0 and int end)
            (_line, _lineStart) = (_line + 1, end + 1);

        return (_line, _nodeStart - _lineStart + 1);
    }

    private string ReadQuoted()
    {
        SkipSpace();
        return ReadUpTo(Take("'") ? "'" : Expect("\""));
    }
}
