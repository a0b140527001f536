namespace System.Text.RegularExpressions;

/// <summary>Reads a pattern into nodes. It reads twice, since a reference may come before its group.</summary>
internal sealed partial class PatternParser
{
    private readonly string _pattern;
    private readonly GroupTable _groups;
    private readonly List<string> _declared = new();
    private RegexOptions _options;
    private int _position;
    private int _unnamed;

    private PatternParser(string pattern, RegexOptions options, GroupTable groups)
    {
        _pattern = pattern;
        _options = options;
        _groups = groups;
    }

    private bool AtEnd => _position == _pattern.Length;

    private char Next => AtEnd ? '\0' : _pattern[_position];

    public static Node Parse(string pattern, RegexOptions options, out GroupTable groups)
    {
        var survey = new PatternParser(pattern, options, null);
        survey.ReadPattern();
        groups = new GroupTable(survey._declared);
        return new PatternParser(pattern, options, groups).ReadPattern();
    }

    private Node ReadPattern()
    {
        Node root = ReadAlternation();
        return AtEnd ? root : throw Fail(RegexParseError.InsufficientOpeningParentheses, 1);
    }

    private Node ReadAlternation()
    {
        var alternation = new Node(NodeKind.Alternation);
        do
            alternation.Children.Add(ReadSequence());
        while (Take("|"));

        return alternation;
    }

    private Node ReadSequence()
    {
        var sequence = new Node(NodeKind.Sequence);
        for (SkipTrivia(); !AtEnd && Next is not ('|' or ')'); SkipTrivia())
        {
            if (TakeQuantifier(out _, out _))
                throw Fail(RegexParseError.QuantifierAfterNothing);

            Node atom = ReadAtom();
            if (atom != null)
                sequence.Children.Add(Quantify(atom));
        }

        return sequence;
    }

    private Node Quantify(Node atom)
    {
        SkipTrivia();
        if (!TakeQuantifier(out int min, out int max))
            return atom;

        var repeat = new Node(NodeKind.Repeat, atom) { Min = min, Max = max, IsLazy = Take("?") };
        if (min > max)
            throw Fail(RegexParseError.ReversedQuantifierRange);

        SkipTrivia();
        return TakeQuantifier(out _, out _) ? throw Fail(RegexParseError.NestedQuantifiersNotParenthesized) : repeat;
    }

    private bool TakeQuantifier(out int min, out int max)
    {
        min = Next == '+' ? 1 : 0;
        max = Next == '?' ? 1 : int.MaxValue;
        if (Take("*") || Take("+") || Take("?"))
            return true;

        int start = _position;
        string low = Take("{") ? ReadWhile(char.IsAsciiDigit) : "";
        string high = low != "" && Take(",") ? ReadWhile(char.IsAsciiDigit) : low;
        if (low == "" || !Take("}"))
        {
            _position = start;
            return false;
        }

        return int.TryParse(low, out min) && (high == "" || int.TryParse(high, out max))
            ? true
            : throw Fail(RegexParseError.QuantifierOrCaptureGroupOutOfRange);
    }

    /// <summary>Reads one construct, or gives null for one that only sets options.</summary>
    private Node ReadAtom()
    {
        char c = _pattern[_position++];
        return c switch
        {
            '(' => ReadGroup(),
            '[' => SetOf(ReadClass()),
            '\\' => ReadEscape(),
            '.' when Has(RegexOptions.Singleline) => SetOf(_ => true),
            '.' => SetOf(other => other != '\n'),
            '^' => AnchorOf(Has(RegexOptions.Multiline) ? Anchor.LineStart : Anchor.TextStart),
            '$' => AnchorOf(Has(RegexOptions.Multiline) ? Anchor.LineEnd : Anchor.TextEndOrFinalNewline),
            _ => LiteralOf(c),
        };
    }

    private Node ReadGroup()
    {
        if (!Take("?"))
            return ReadBody(
                Has(RegexOptions.ExplicitCapture)
                    ? new Node(NodeKind.Sequence)
                    : Declare((++_unnamed).ToString(), null));
        if (Next == ')')
            throw Fail(RegexParseError.QuantifierAfterNothing);
        if (Take(">"))
            return ReadBody(new Node(NodeKind.Atomic));
        if (Take("("))
            return ReadConditional();

        foreach (string opener in new[] { "=", "!", "<=", "<!" })
        {
            if (Take(opener))
                return ReadBody(
                    new Node(NodeKind.Lookaround) { IsNegated = opener.EndsWith('!'), LooksBehind = opener[0] == '<' });
        }

        if (Take("<"))
            return ReadNamedGroup(">");

        return Take("'") ? ReadNamedGroup("'") : ReadOptions();
    }

    private Node ReadNamedGroup(string closer)
    {
        string name = ReadWhile(CharClass.IsWord);
        string balanced = Take("-") ? Defined(ReadWhile(CharClass.IsWord)) : null;
        if (name == "0")
            throw Fail(RegexParseError.CaptureGroupOfZero);

        bool isValid = name == "" ? balanced != null : !char.IsAsciiDigit(name[0]) || int.TryParse(name, out _);
        return isValid && Take(closer)
            ? ReadBody(Declare(name == "" ? null : name, balanced))
            : throw Fail(RegexParseError.CaptureGroupNameInvalid);
    }

    private Node ReadOptions()
    {
        RegexOptions outer = _options;
        for (bool isOn = true; ; _position++)
        {
            if (Next is '+' or '-')
                isOn = Next == '+';
            else if (OptionNamed(Next) is RegexOptions option)
                _options = isOn ? _options | option : _options & ~option;
            else
                break;
        }

        if (Take(")"))
            return null;

        Node group = Take(":")
            ? ReadBody(new Node(NodeKind.Sequence))
            : throw Fail(RegexParseError.InvalidGroupingConstruct, 1);
        _options = outer;
        return group;
    }

    private static RegexOptions? OptionNamed(char letter) => char.ToLowerInvariant(letter) switch
    {
        'i' => RegexOptions.IgnoreCase,
        'm' => RegexOptions.Multiline,
        'n' => RegexOptions.ExplicitCapture,
        's' => RegexOptions.Singleline,
        'x' => RegexOptions.IgnorePatternWhitespace,
        _ => null,
    };

    /// <summary>
    /// Reads <c>(?(test)yes|no)</c> into a node whose children are the two branches and then the test, if that is not a
    /// group.
    /// </summary>
    private Node ReadConditional()
    {
        int start = _position;
        string name = ReadWhile(CharClass.IsWord);
        bool testsGroup = name != "" && Take(")") && (_groups == null || _groups.SlotOf(name) >= 0);
        if (!testsGroup && name != "" && char.IsAsciiDigit(name[0]))
            throw Fail(RegexParseError.AlternationHasUndefinedReference);

        _position = testsGroup ? _position : start;
        Node test = testsGroup ? null : Next == '?' ? ReadGroup() : ReadBody(new Node(NodeKind.Sequence));
        List<Node> branches = ReadBody(new Node(NodeKind.Sequence)).Children[0].Children;
        if (branches.Count > 2)
            throw Fail(RegexParseError.AlternationHasTooManyConditions);

        return new Node(
            NodeKind.Conditional,
            branches[0],
            branches.Count > 1 ? branches[1] : new Node(NodeKind.Sequence),
            test) { Group = name };
    }

    private Node ReadBody(Node group)
    {
        RuntimeHelpers.EnsureSufficientExecutionStack();
        RegexOptions outer = _options;
        group.Children.Add(ReadAlternation());
        _options = outer;
        return Take(")") ? group : throw Fail(RegexParseError.InsufficientClosingParentheses);
    }

    private Node Declare(string name, string balanced)
    {
        if (name != null)
            _declared.Add(name);

        return new Node(NodeKind.Capture) { Group = name, Balanced = balanced };
    }

    private string Defined(string name) =>
        _groups == null || _groups.SlotOf(name) >= 0
            ? name
            : throw Fail(
                int.TryParse(name, out _)
                    ? RegexParseError.UndefinedNumberedReference
                    : RegexParseError.UndefinedNamedReference);

    private void SkipTrivia()
    {
        while (true)
        {
            if (Take("(?#"))
            {
                ReadWhile(c => c != ')');
                if (!Take(")"))
                    throw Fail(RegexParseError.UnterminatedComment);
            }
            else if (Has(RegexOptions.IgnorePatternWhitespace) && Take("#"))
            {
                ReadWhile(c => c != '\n');
            }
            else if (!Has(RegexOptions.IgnorePatternWhitespace) || ReadWhile(char.IsWhiteSpace) == "")
            {
                return;
            }
        }
    }

    private static Node AnchorOf(Anchor anchor) => new(NodeKind.Anchor) { Anchor = anchor };

    private static Node SetOf(Predicate<char> test) => new(NodeKind.Set) { Set = new CharClass(test) };

    private Node LiteralOf(char literal) =>
        Has(RegexOptions.IgnoreCase) && char.IsLetter(literal)
            ? SetOf(WithCases(c => c == literal))
            : new Node(NodeKind.Literal) { Literal = literal };

    private bool Has(RegexOptions option) => (_options & option) != 0;

    private Exception Fail(RegexParseError error, int ahead = 0) =>
        new RegexParseException(error, _pattern, Math.Min(_position + ahead, _pattern.Length));

    private string ReadWhile(Predicate<char> test)
    {
        int start = _position;
        while (!AtEnd && test(Next))
            _position++;

        return _pattern.Substring(start, _position - start);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private bool Take(string text)
    {
        bool found = _pattern.AsSpan(_position).StartsWith(text.Text);
        _position += found ? text.Length : 0;
        return found;
    }
}
