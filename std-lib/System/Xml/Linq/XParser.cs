using System.Collections.Immutable;

namespace System.Xml.Linq;

/// <summary>Reads XML 1.0 with namespaces.</summary>
internal sealed partial class XParser
{
    private readonly string _text;
    private readonly bool _keepsWhitespace;
    private readonly XDocument _document = new();
    private Scope _scope = new(null, null, ImmutableDictionary<string, XNamespace>.Empty, KeepsSpace: false);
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
        if (_text is ['<', '?', 'x', 'm', 'l', ' ' or '\t' or '\n', ..] && Take("<?xml"))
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

        return _open == _document && _document.Root != null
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
        if (_keepsWhitespace || _scope.KeepsSpace || !XText.IsSpace(text))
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
        Scope scope = _scope.Enter(tag, attributes);
        var element = new XElement(Resolve(tag, scope, scope.Namespaces.GetValueOrDefault("", XNamespace.None)));
        foreach ((string name, string value) in attributes)
            element.AddAttribute(new XAttribute(Resolve(name, scope, XNamespace.None), value));

        Append(element);
        if (Take("/>"))
            return;

        Expect(">");
        _scope = scope;
        _open = element;
    }

    private void ReadEndTag()
    {
        int start = _position;
        if (_open == _document || ReadName() != _scope.Tag)
        {
            _position = start;
            throw Fail("The end tag does not match a start tag.");
        }

        SkipSpace();
        Expect(">");

        // Empty text tells <a></a> from <a />.
        if (_open.FirstNode == null)
            Append(new XText(""));

        (_open, _scope) = (_open.Container, _scope.Outer);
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

    private XName Resolve(string name, Scope scope, XNamespace unprefixed)
    {
        int colon = name.IndexOf(':');
        if (colon < 0)
            return unprefixed + name;
        XNamespace space = name[..colon] switch
        {
            "xml" => XNamespace.Xml,
            "xmlns" => XNamespace.Xmlns,
            string prefix =>
                scope.Namespaces.GetValueOrDefault(prefix) ?? throw Fail($"The prefix '{prefix}' is not declared."),
        };
        return space + name[(colon + 1)..];
    }

    private void Append(XNode node)
    {
        if (_open == _document
            && (node is XText text
                ? !XText.IsSpace(text.Value)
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

    /// <summary>An open element's tag, and what it and those around it declare.</summary>
    private sealed record Scope(
        Scope Outer, string Tag, ImmutableDictionary<string, XNamespace> Namespaces, bool KeepsSpace)
    {
        public Scope Enter(string tag, Dictionary<string, string> attributes)
        {
            (ImmutableDictionary<string, XNamespace> namespaces, bool keepsSpace) = (Namespaces, KeepsSpace);
            foreach ((string name, string value) in attributes)
            {
                if (name == "xml:space")
                    keepsSpace = value == "preserve";
                else if (name == "xmlns")
                    namespaces = namespaces.SetItem("", value);
                else if (name.StartsWith("xmlns:", StringComparison.Ordinal))
                    namespaces = namespaces.SetItem(name["xmlns:".Length..], value);
            }

            return new Scope(this, tag, namespaces, keepsSpace);
        }
    }
}
