namespace System.Globalization;

/// <summary>Orders text as a dictionary does: by letters first, then by accents, and only then by case.</summary>
internal static class Collation
{
    // The characters below the digits, in the order of the Unicode root collation.
    private const string Signs = "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";
    private const int FirstForeignSign = 0x100;
    private const int FirstLetter = 0x20000;

    private enum Level
    {
        Letter,
        Accent,
        Case,
    }

    public static int Compare(ReadOnlySpan<char> left, ReadOnlySpan<char> right, bool ignoreCase)
    {
        int common = 0;
        while (common < left.Length && common < right.Length && left[common] == right[common])
            common++;

        left = left.Slice(common);
        right = right.Slice(common);
        if (left.IsEmpty && right.IsEmpty)
            return 0;

        int order = CompareAt(Level.Letter, left, right);
        if (order == 0)
            order = CompareAt(Level.Accent, left, right);

        return order != 0 || ignoreCase ? order : CompareAt(Level.Case, left, right);
    }

    /// <summary>A hash on which text that compares equal agrees, with or without case.</summary>
    public static int Hash(ReadOnlySpan<char> text)
    {
        ulong hash = 0;
        var weights = new Weights(text, Level.Letter);
        for (int weight = weights.Next(); weight != 0; weight = weights.Next())
            hash = Ordinal.Mix(hash, (uint)weight);

        return (int)hash;
    }

    private static int CompareAt(Level level, ReadOnlySpan<char> left, ReadOnlySpan<char> right)
    {
        var first = new Weights(left, level);
        var second = new Weights(right, level);
        while (true)
        {
            int weight = first.Next();
            int order = weight.CompareTo(second.Next());
            if (order != 0 || weight == 0)
                return order;
        }
    }

    /// <summary>The weight of a character at one level, or zero if that level ignores it.</summary>
    private static int WeightOf(char c, Level level)
    {
        if (!char.IsAsciiLetterOrDigit(c))
        {
            UnicodeCategory category = Unicode.CategoryOf(c);
            if (category == UnicodeCategory.NonSpacingMark)
                return level != Level.Accent ? 0 : c == '\u0301' ? 2 : c;
            if (category is UnicodeCategory.Control or UnicodeCategory.Format && !char.IsWhiteSpace(c))
                return 0;
            if (level == Level.Letter && !char.IsLetterOrDigit(c))
                return char.IsAscii(c) ? Signs.IndexOf(c) + 1 : FirstForeignSign + c;
        }

        return level switch
        {
            Level.Letter => FirstLetter + char.ToLowerInvariant(c),
            Level.Accent => 1,
            _ => char.IsUpper(c) ? 2 : 1,
        };
    }

    /// <summary>Reads the weights of a text at one level, with accented letters taken apart.</summary>
    private ref struct Weights
    {
        private readonly ReadOnlySpan<char> _text;
        private readonly Level _level;
        private int _index;
        private int _part;

        public Weights(ReadOnlySpan<char> text, Level level)
        {
            _text = text;
            _level = level;
        }

        /// <summary>The next weight, or zero at the end.</summary>
        public int Next()
        {
            int weight = 0;
            while (weight == 0 && _index < _text.Length)
            {
                char c = _text[_index];
                if (char.IsAscii(c))
                {
                    _index++;
                    weight = WeightOf(c, _level);
                    continue;
                }

                int part = Unicode.DecompositionAt(c, _part++);
                if (part != 0)
                {
                    weight = WeightOf((char)part, _level);
                    continue;
                }

                _index++;
                _part = 0;
            }

            return weight;
        }
    }
}
