namespace System;

/// <summary>Cuts strings at separators.</summary>
public sealed partial class String
{
    public string[] Split(char separator, StringSplitOptions options = StringSplitOptions.None) =>
        Split(separator, int.MaxValue, options);

    public string[] Split(char separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
        count == int.MaxValue && options == StringSplitOptions.None
            ? SplitWhole(separator)
            : SplitAt(new OneChar(separator), count, options);

    public string[] Split(params char[]? separator) => Split(separator, int.MaxValue);

    public string[] Split(params ReadOnlySpan<char> separator) => Split(separator.ToArray());

    public string[] Split(char[]? separator, int count) => Split(separator, count, StringSplitOptions.None);

    public string[] Split(char[]? separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);

    public string[] Split(char[]? separator, int count, StringSplitOptions options) =>
        separator?.Length == 1 ? Split(separator[0], count, options) : SplitAt(new AnyChar(separator), count, options);

    public string[] Split(string? separator, StringSplitOptions options = StringSplitOptions.None) =>
        Split(separator, int.MaxValue, options);

    public string[] Split(string? separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
        Split(new[] { separator }, count, options);

    public string[] Split(string[]? separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);

    public string[] Split(string[]? separator, int count, StringSplitOptions options) => separator switch
    {
        null or [] => Split((char[])null, count, options),
        [[char only]] => Split(only, count, options),
        [[_, ..] only] => SplitAt(new OneString(only), count, options),
        _ => SplitAt(new AnyString(separator), count, options),
    };

    private string[] SplitAt<TSeparator>(TSeparator separator, int count, StringSplitOptions options)
        where TSeparator : struct, ISeparator
    {
        Require.NotNegative(count, nameof(count));
        if ((uint)options > (uint)(StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries))
            throw Errors.UnknownOption(nameof(options));
        if (count == 0)
            return Array.Empty<string>();

        bool trim = (options & StringSplitOptions.TrimEntries) != 0;
        bool keepEmpty = (options & StringSplitOptions.RemoveEmptyEntries) == 0;
        var pieces = new string[Math.Min(count, separator.CountPieces(this))];
        int taken = 0;
        for (int start = 0; start <= Length;)
        {
            int end = separator.Find(this, start, out int width);
            ReadOnlySpan<char> piece = Text.Slice(start, end - start);
            if (trim)
                piece = piece.Trim();
            if (keepEmpty || !piece.IsEmpty || count == 1)
            {
                if (taken == count - 1)
                {
                    piece = trim ? Text.Slice(start).Trim() : Text.Slice(start);
                    end = Length;
                }

                if (keepEmpty || !piece.IsEmpty)
                    pieces[taken++] = Keep(piece);
            }

            start = end + width;
        }

        return taken == pieces.Length ? pieces : new ReadOnlySpan<string>(pieces, 0, taken).ToArray();
    }

    /// <summary>The commonest split, which keeps every piece as it is.</summary>
    private string[] SplitWhole(char separator)
    {
        ReadOnlySpan<char> rest = Text;
        var pieces = new string[VectorSearch.Count(rest, separator) + 1];
        for (int i = 0; i < pieces.Length - 1; i++)
        {
            int length = Search.IndexOf(rest, separator);
            pieces[i] = Construct(rest.Slice(0, length));
            rest = rest.Slice(length + 1);
        }

        pieces[^1] = Keep(rest);
        return pieces;
    }

    private int CountPieces<TSeparator>(TSeparator separator) where TSeparator : struct, ISeparator
    {
        int count = 0;
        for (int start = 0; start <= Length; count++)
            start = separator.Find(this, start, out int width) + width;

        return count;
    }

    /// <summary>Where a piece ends, given what a search from its start found.</summary>
    private int End(int start, int found) => found < 0 ? Length : start + found;

    private interface ISeparator
    {
        /// <summary>The index of the next separator. The end of the string counts as one.</summary>
        int Find(string text, int index, out int width);

        int CountPieces(string text);
    }

    private readonly struct OneChar : ISeparator
    {
        private readonly char _separator;

        public OneChar(char separator)
        {
            _separator = separator;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int Find(string text, int index, out int width)
        {
            width = 1;
            return text.End(index, Search.IndexOf(text.Text[index..], _separator));
        }

        public int CountPieces(string text) => VectorSearch.Count(text.Text, _separator) + 1;
    }

    private readonly struct OneString(string separator) : ISeparator
    {
        public int Find(string text, int index, out int width)
        {
            width = separator.Length;
            return text.End(index, Search.IndexOfSequence(text.Text[index..], separator.Text));
        }

        public int CountPieces(string text) => text.CountPieces(this);
    }

    private readonly struct AnyChar : ISeparator
    {
        private readonly char[] _separators;

        public AnyChar(char[] separators)
        {
            _separators = separators;
        }

        public int Find(string text, int index, out int width)
        {
            width = 1;
            if (_separators?.Length > 0)
                return text.End(index, Search.IndexOfMembership<char>(text.Text[index..], _separators, isMember: true));
            while (index < text.Length && !char.IsWhiteSpace(text[index]))
                index++;
            return index;
        }

        public int CountPieces(string text) => text.CountPieces(this);
    }

    private readonly struct AnyString : ISeparator
    {
        private readonly string[] _separators;

        public AnyString(string[] separators)
        {
            _separators = separators;
        }

        public int Find(string text, int index, out int width)
        {
            for (; index < text.Length; index++)
            {
                foreach (string separator in _separators)
                {
                    width = LengthOf(separator);
                    if (width > 0 && text[index] == separator[0] && text.AsSpan(index).StartsWith(separator.Text))
                        return index;
                }
            }

            width = 1;
            return index;
        }

        public int CountPieces(string text) => text.CountPieces(this);
    }
}
