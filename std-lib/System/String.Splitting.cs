namespace System;

/// <summary>Cuts strings at separators.</summary>
public sealed partial class String
{
    public string[] Split(char separator, StringSplitOptions options = StringSplitOptions.None) =>
        Split(separator, int.MaxValue, options);

    public string[] Split(char separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
        SplitAt(new OneChar(separator), count, options);

    public string[] Split(params char[] separator) => Split(separator, int.MaxValue);

    public string[] Split(ReadOnlySpan<char> separator) => Split(separator.ToArray());

    public string[] Split(char[] separator, int count) => Split(separator, count, StringSplitOptions.None);

    public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);

    public string[] Split(char[] separator, int count, StringSplitOptions options) =>
        SplitAt(new AnyChar(separator), count, options);

    public string[] Split(string separator, StringSplitOptions options = StringSplitOptions.None) =>
        Split(separator, int.MaxValue, options);

    public string[] Split(string separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
        Split(new[] { separator }, count, options);

    public string[] Split(string[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);

    public string[] Split(string[] separator, int count, StringSplitOptions options) =>
        separator == null || separator.Length == 0
            ? Split((char[])null, count, options)
            : SplitAt(new AnyString(separator), count, options);

    private string[] SplitAt<TSeparator>(TSeparator separator, int count, StringSplitOptions options)
        where TSeparator : struct, ISeparator
    {
        Require.NotNegative(count, nameof(count));
        if (count == 0)
            return Array.Empty<string>();

        bool trim = (options & StringSplitOptions.TrimEntries) != 0;
        bool keepEmpty = (options & StringSplitOptions.RemoveEmptyEntries) == 0;
        var pieces = new string[Math.Min(count, CountPieces(separator))];
        int taken = 0;
        for (int start = 0; start <= Length;)
        {
            int end = Find(separator, start, out int width);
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

    private int CountPieces<TSeparator>(TSeparator separator) where TSeparator : struct, ISeparator
    {
        int count = 0;
        for (int start = 0; start <= Length; count++)
            start = Find(separator, start, out int width) + width;

        return count;
    }

    /// <summary>Finds the next separator; the end of the string counts as one of width 1.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int Find<TSeparator>(TSeparator separator, int index, out int width) where TSeparator : struct, ISeparator
    {
        for (; index < Length; index++)
        {
            width = separator.WidthAt(this, index);
            if (width > 0)
                return index;
        }

        width = 1;
        return index;
    }

    private interface ISeparator
    {
        /// <summary>The length of the separator that starts at an index, or zero.</summary>
        int WidthAt(string text, int index);
    }

    private readonly struct OneChar : ISeparator
    {
        private readonly char _separator;

        public OneChar(char separator)
        {
            _separator = separator;
        }

        public int WidthAt(string text, int index) => text[index] == _separator ? 1 : 0;
    }

    private readonly struct AnyChar : ISeparator
    {
        private readonly char[] _separators;

        public AnyChar(char[] separators)
        {
            _separators = separators;
        }

        public int WidthAt(string text, int index)
        {
            if (_separators == null || _separators.Length == 0)
                return char.IsWhiteSpace(text[index]) ? 1 : 0;

            foreach (char separator in _separators)
            {
                if (text[index] == separator)
                    return 1;
            }

            return 0;
        }
    }

    private readonly struct AnyString : ISeparator
    {
        private readonly string[] _separators;

        public AnyString(string[] separators)
        {
            _separators = separators;
        }

        public int WidthAt(string text, int index)
        {
            foreach (string separator in _separators)
            {
                if (!IsNullOrEmpty(separator) && text[index] == separator[0]
                    && text.AsSpan(index).StartsWith(separator.Text))
                    return separator.Length;
            }

            return 0;
        }
    }
}
