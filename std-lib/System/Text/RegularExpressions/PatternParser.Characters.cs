namespace System.Text.RegularExpressions;

/// <summary>Reads escapes and character classes.</summary>
internal sealed partial class PatternParser
{
    // Two letters for each member of UnicodeCategory, in order.
    private const string Categories = "LuLlLtLmLoMnMcMeNdNlNoZsZlZpCcCfCsCoPcPdPsPePiPfPoSmScSkSoCn";

    public static string Unescape(string text)
    {
        var parser = new PatternParser(text, RegexOptions.None, null);
        var result = new StringBuilder();
        while (!parser.AtEnd)
            result.Append(parser.ReadCharacter());

        return result.ToString();
    }

    private Node ReadEscape()
    {
        if (AnchorNamed(Next) is Anchor anchor)
        {
            _position++;
            return AnchorOf(anchor);
        }

        Predicate<char> shorthand = TakeShorthand();
        if (shorthand != null)
            return SetOf(shorthand);

        string group = TakeReference();
        return group == null
            ? LiteralOf(ReadEscapedCharacter())
            : new Node(NodeKind.Backreference) { Group = Defined(group), IgnoresCase = Has(RegexOptions.IgnoreCase) };
    }

    private static Anchor? AnchorNamed(char letter) => letter switch
    {
        'A' => Anchor.TextStart,
        'z' => Anchor.TextEnd,
        'Z' => Anchor.TextEndOrFinalNewline,
        'G' => Anchor.SearchStart,
        'b' => Anchor.WordBoundary,
        'B' => Anchor.NotWordBoundary,
        _ => null,
    };

    private string TakeReference()
    {
        int start = _position;
        if (Take("k"))
        {
            string closer = Take("<") ? ">" : Take("'") ? "'" : null;
            string name = ReadWhile(CharClass.IsWord);
            return closer != null && name != "" && Take(closer)
                ? name
                : throw Fail(RegexParseError.MalformedNamedReference);
        }

        string digits = Next == '0' ? "" : ReadWhile(char.IsAsciiDigit);

        // Several digits that name no group are an octal escape.
        if (digits.Length == 1 || (digits.Length > 1 && _groups?.SlotOf(digits) is not < 0))
            return digits;

        _position = start;
        return null;
    }

    private Predicate<char> TakeShorthand()
    {
        char letter = Next;
        if (!"dDwWsSpP".Contains(letter))
            return null;

        _position++;
        Predicate<char> test = char.ToLowerInvariant(letter) switch
        {
            'd' => char.IsDigit,
            'w' => CharClass.IsWord,
            's' => char.IsWhiteSpace,
            _ => WithCases(ReadProperty()),
        };
        bool asciiOnly = Has(RegexOptions.ECMAScript) && letter is not ('p' or 'P');
        bool wanted = char.IsAsciiLetterLower(letter);
        return c => (test(c) && (!asciiOnly || char.IsAscii(c))) == wanted;
    }

    private Predicate<char> ReadProperty()
    {
        string name = Take("{") ? ReadWhile(c => c != '}') : throw Fail(RegexParseError.MalformedUnicodePropertyEscape);
        if (!Take("}"))
            throw Fail(RegexParseError.InvalidUnicodePropertyEscape);

        int mask = 0;
        for (int i = 0; name != "" && i < Categories.Length / 2; i++)
            mask |= Categories.AsSpan(2 * i, 2).StartsWith(name.Text) ? 1 << i : 0;

        if (mask != 0)
            return c => (mask >> (int)char.GetUnicodeCategory(c) & 1) != 0;

        (char first, char last) = UnicodeBlocks.Find(name) ?? throw Fail(RegexParseError.UnrecognizedUnicodeProperty);
        return c => char.IsBetween(c, first, last);
    }

    private Predicate<char> ReadClass()
    {
        RuntimeHelpers.EnsureSufficientExecutionStack();
        bool negated = Take("^");
        var parts = new List<Predicate<char>>();
        Predicate<char> excluded = null;
        while (parts.Count == 0 || !Take("]"))
        {
            if (AtEnd)
                throw Fail(RegexParseError.UnterminatedBracket);
            if (excluded != null)
                throw Fail(RegexParseError.ExclusionGroupNotLast);
            if (parts.Count > 0 && Take("-["))
                excluded = ReadClass();
            else
                parts.Add(ReadClassPart());
        }

        return c =>
        {
            bool found = false;
            for (int i = 0; !found && i < parts.Count; i++)
                found = parts[i](c);

            return found != negated && excluded?.Invoke(c) != true;
        };
    }

    private Predicate<char> ReadClassPart()
    {
        bool isEscaped = Take("\\");
        Predicate<char> shorthand = isEscaped ? TakeShorthand() : null;
        if (shorthand != null)
            return shorthand;

        char first = isEscaped ? ReadEscapedCharacter() : _pattern[_position++];
        char last = first;
        if (Next == '-' && _position + 1 < _pattern.Length && _pattern[_position + 1] is not (']' or '['))
        {
            _position++;
            bool isLastEscaped = Take("\\");
            if (isLastEscaped && TakeShorthand() != null)
                throw Fail(RegexParseError.ShorthandClassInCharacterRange);

            last = isLastEscaped ? ReadEscapedCharacter() : _pattern[_position++];
        }

        return first <= last
            ? WithCases(c => char.IsBetween(c, first, last))
            : throw Fail(RegexParseError.ReversedCharacterRange);
    }

    private Predicate<char> WithCases(Predicate<char> test) =>
        Has(RegexOptions.IgnoreCase)
            ? c => test(c) || test(char.ToLowerInvariant(c)) || test(char.ToUpperInvariant(c))
            : test;

    private char ReadCharacter() => Take("\\") ? ReadEscapedCharacter() : _pattern[_position++];

    private char ReadEscapedCharacter()
    {
        if (AtEnd)
            throw Fail(RegexParseError.UnescapedEndingBackslash);
        if (Next is >= '0' and <= '7')
            return (char)(byte)ReadDigits(8, 1, 3);

        char c = _pattern[_position++];
        int named = "abefnrtv".IndexOf(c);
        return c switch
        {
            _ when named >= 0 => "\a\b\u001B\f\n\r\t\v"[named],
            'x' => (char)ReadDigits(16, 2, 2),
            'u' => (char)ReadDigits(16, 4, 4),
            'c' when AtEnd => throw Fail(RegexParseError.MissingControlCharacter),
            'c' when char.ToUpperInvariant(Next) is >= '@' and <= '_' => (char)(_pattern[_position++] & 0x1F),
            'c' => throw Fail(RegexParseError.UnrecognizedControlCharacter, 1),
            _ => CharClass.IsWord(c) ? throw Fail(RegexParseError.UnrecognizedEscape) : c,
        };
    }

    private uint ReadDigits(uint radix, int fewest, int most)
    {
        uint value = 0;
        int count = 0;
        for (; count < most && char.DigitValue(Next) < radix; count++)
            value = value * radix + char.DigitValue(_pattern[_position++]);

        return count >= fewest ? value : throw Fail(RegexParseError.InsufficientOrInvalidHexDigits);
    }
}
