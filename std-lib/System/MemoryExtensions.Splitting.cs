using System.Buffers;

namespace System;

// Splitting into ranges.
public static partial class MemoryExtensions
{
    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, T separator) where T : IEquatable<T> =>
        new(source, separator);

    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separator)
        where T : IEquatable<T> => new(source, separator);

    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, params ReadOnlySpan<T> separators)
        where T : IEquatable<T> =>
        new(
            source,
            new SearchValues<T>(
                separators.IsEmpty && typeof(T) == typeof(char) ? (T[])(object)WhiteSpace() : separators));

    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, SearchValues<T> separators)
        where T : IEquatable<T> => new(source, separators);

    public static int Split(
        this ReadOnlySpan<char> source, Span<Range> destination, char separator,
        StringSplitOptions options = StringSplitOptions.None) => Split(source, destination, options, [separator], []);

    public static int Split(
        this ReadOnlySpan<char> source, Span<Range> destination, ReadOnlySpan<char> separator,
        StringSplitOptions options = StringSplitOptions.None) =>
        Split(source, destination, options, [], [separator.ToString()]);

    public static int SplitAny(
        this ReadOnlySpan<char> source, Span<Range> destination, ReadOnlySpan<char> separators,
        StringSplitOptions options = StringSplitOptions.None) =>
        Split(source, destination, options, separators.IsEmpty ? WhiteSpace() : separators, []);

    public static int SplitAny(
        this ReadOnlySpan<char> source, Span<Range> destination, ReadOnlySpan<string> separators,
        StringSplitOptions options = StringSplitOptions.None) =>
        Split(source, destination, options, separators.IsEmpty ? WhiteSpace() : [], separators);

    private static char[] WhiteSpace() =>
        [.. "\t\n\v\f\r \u0085\u00A0\u1680\u2028\u2029\u202F\u205F\u3000",
            .. "\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A"];

    private static int Split(
        ReadOnlySpan<char> source, Span<Range> destination, StringSplitOptions options, ReadOnlySpan<char> characters,
        ReadOnlySpan<string> strings)
    {
        bool trims = (options & StringSplitOptions.TrimEntries) != 0;
        bool keepsEmpty = (options & StringSplitOptions.RemoveEmptyEntries) == 0;
        int count = 0;
        for (int start = 0; start <= source.Length && count < destination.Length;)
        {
            (int end, int next) = NextSeparator(source, start, characters, strings);
            if (keepsEmpty || (trims ? !source[start..end].IsWhiteSpace() : end > start))
            {
                // The last range takes all that is left.
                if (count == destination.Length - 1)
                    end = source.Length;

                if (trims)
                {
                    start = end - source[start..end].TrimStart().Length;
                    end = start + source[start..end].TrimEnd().Length;
                }

                destination[count++] = start..end;
            }

            start = next;
        }

        return count;
    }

    private static (int Start, int End) NextSeparator(
        ReadOnlySpan<char> source, int from, ReadOnlySpan<char> characters, ReadOnlySpan<string> strings)
    {
        for (int at = from; at < source.Length; at++)
        {
            if (characters.Contains(source[at]))
                return (at, at + 1);

            foreach (string separator in strings)
            {
                if (!string.IsNullOrEmpty(separator) && source[at..].StartsWith(separator.AsSpan()))
                    return (at, at + separator.Length);
            }
        }

        return (source.Length, source.Length + 1);
    }

    /// <summary>Visits the ranges between separators.</summary>
    public ref struct SpanSplitEnumerator<T> : IEnumerator<Range> where T : IEquatable<T>
    {
        // The separator is the set if there is one, or else the sequence if it is wanted, or else the element.
        private readonly SearchValues<T> _set;
        private readonly ReadOnlySpan<T> _sequence;
        private readonly bool _isSequence;
        private readonly T _element;
        private int _next;

        internal SpanSplitEnumerator(ReadOnlySpan<T> source, T element)
        {
            Source = source;
            _element = element;
        }

        internal SpanSplitEnumerator(ReadOnlySpan<T> source, SearchValues<T> set)
        {
            Source = source;
            _set = set;
        }

        internal SpanSplitEnumerator(ReadOnlySpan<T> source, ReadOnlySpan<T> sequence)
        {
            Source = source;
            _sequence = sequence;
            _isSequence = true;
        }

        public ReadOnlySpan<T> Source { get; }

        public Range Current { get; private set; }

        object IEnumerator.Current => Current;

        public SpanSplitEnumerator<T> GetEnumerator() => this;

        public bool MoveNext()
        {
            if (_next > Source.Length)
                return false;

            ReadOnlySpan<T> rest = Source[_next..];
            int length = _set != null
                ? rest.IndexOfAny(_set)
                : !_isSequence ? rest.IndexOf(_element) : _sequence.IsEmpty ? -1 : rest.IndexOf(_sequence);
            Current = _next..(length < 0 ? Source.Length : _next + length);
            _next = Current.End.Value + Math.Max(_sequence.Length, 1);
            return true;
        }

        void IEnumerator.Reset() => _next = 0;

        void IDisposable.Dispose() => _next = Source.Length + 1;
    }
}
