namespace System.Text.RegularExpressions;

/// <summary>Visits matches and splits in a span, without making objects.</summary>
public partial class Regex
{
    public ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input) => EnumerateMatches(input, Origin(input));

    public ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input, int startat) =>
        new(new Cuts(this, input, -1, startat));

    public ValueSplitEnumerator EnumerateSplits(ReadOnlySpan<char> input) => EnumerateSplits(input, 0);

    public ValueSplitEnumerator EnumerateSplits(ReadOnlySpan<char> input, int count) =>
        EnumerateSplits(input, count, Origin(input));

    public ValueSplitEnumerator EnumerateSplits(ReadOnlySpan<char> input, int count, int startat) =>
        new(new Cuts(this, input, (int)Require.NotNegative(count, nameof(count)) - 1, startat));

    /// <summary>Visits the matches in a span.</summary>
    public ref struct ValueMatchEnumerator : IEnumerator<ValueMatch>
    {
        private Cuts _cuts;

        internal ValueMatchEnumerator(Cuts cuts) => _cuts = cuts;

        public readonly ValueMatch Current => new(_cuts.Matcher.Start, _cuts.Matcher.End);

        readonly object IEnumerator.Current => throw new NotSupportedException();

        public bool MoveNext() => _cuts.MoveNext();

        public readonly ValueMatchEnumerator GetEnumerator() => this;

        void IEnumerator.Reset() => throw new NotSupportedException();

        void IDisposable.Dispose()
        {
        }
    }

    /// <summary>Visits the ranges between the matches in a span.</summary>
    public ref struct ValueSplitEnumerator : IEnumerator<Range>
    {
        private Cuts _cuts;
        private bool _isDone;

        internal ValueSplitEnumerator(Cuts cuts) => _cuts = cuts;

        public readonly Range Current => _cuts.Gap;

        readonly object IEnumerator.Current => Current;

        public bool MoveNext()
        {
            if (_isDone)
                return false;

            _isDone = !_cuts.MoveNext();
            return true;
        }

        public readonly ValueSplitEnumerator GetEnumerator() => this;

        void IEnumerator.Reset() => throw new NotSupportedException();

        void IDisposable.Dispose()
        {
        }
    }
}
