namespace System.Buffers;

/// <summary>Reads a sequence from front to back.</summary>
public ref struct SequenceReader<T> where T : unmanaged, IEquatable<T>
{
    private ReadOnlySequence<T> _unread;

    public SequenceReader(ReadOnlySequence<T> sequence)
    {
        Sequence = sequence;
        _unread = sequence.Slice(0);
    }

    public readonly ReadOnlySequence<T> Sequence { get; }

    public readonly ReadOnlySequence<T> UnreadSequence => _unread;

    public readonly SequencePosition Position => _unread.Start;

    public readonly long Length => Sequence.Length;

    public readonly long Remaining => _unread.Length;

    public readonly long Consumed => Length - Remaining;

    public readonly bool End => _unread.IsEmpty;

    public readonly ReadOnlySpan<T> UnreadSpan => _unread.FirstSpan;

    public readonly int CurrentSpanIndex =>
        Position.GetObject() == Sequence.Start.GetObject() ? (int)Consumed : Position.GetInteger();

    public readonly ReadOnlySpan<T> CurrentSpan => Sequence.Slice(Consumed - CurrentSpanIndex).FirstSpan;

    public void Advance(long count) => _unread = _unread.Slice(count);

    public void AdvanceToEnd() => Advance(Remaining);

    public void Rewind(long count) => _unread = Sequence.Slice(Consumed - Require.NotNegative(count, nameof(count)));

    public long AdvancePast(T value) => AdvancePastAny([value]);

    public long AdvancePastAny(T value0, T value1) => AdvancePastAny([value0, value1]);

    public long AdvancePastAny(T value0, T value1, T value2) => AdvancePastAny([value0, value1, value2]);

    public long AdvancePastAny(T value0, T value1, T value2, T value3) =>
        AdvancePastAny([value0, value1, value2, value3]);

    public long AdvancePastAny(scoped ReadOnlySpan<T> values)
    {
        long count = DistanceTo(values, isMember: false);
        Advance(count);
        return count;
    }

    public bool IsNext(T next, bool advancePast = false) => IsNext([next], advancePast);

    public bool IsNext(scoped ReadOnlySpan<T> next, bool advancePast = false)
    {
        bool isNext = next.Length <= Remaining && Flatten(_unread.Slice(0, next.Length)).SequenceEqual(next);
        Advance(isNext && advancePast ? next.Length : 0);
        return isNext;
    }

    public bool TryAdvanceTo(T delimiter, bool advancePastDelimiter = true) =>
        TryAdvanceToAny([delimiter], advancePastDelimiter);

    public bool TryAdvanceToAny(scoped ReadOnlySpan<T> delimiters, bool advancePastDelimiter = true) =>
        TryReadToAny(out ReadOnlySequence<T> _, delimiters, advancePastDelimiter);

    public readonly bool TryCopyTo(Span<T> destination)
    {
        bool fills = destination.Length <= Remaining;
        if (fills)
            _unread.Slice(0, destination.Length).CopyTo(destination);

        return fills;
    }

    public readonly bool TryPeek(out T value) => TryPeek(0, out value);

    public readonly bool TryPeek(long offset, out T value)
    {
        value = offset < Remaining ? _unread.Slice(offset).FirstSpan[0] : default;
        return offset < Remaining;
    }

    public bool TryRead(out T value) => TryPeek(out value) && TryReadExact(1, out _);

    public bool TryReadExact(int count, out ReadOnlySequence<T> sequence) =>
        TryTake(count <= Remaining, count, 0, out sequence);

    public bool TryReadTo(out ReadOnlySequence<T> sequence, T delimiter, bool advancePastDelimiter = true) =>
        TryReadToAny(out sequence, [delimiter], advancePastDelimiter);

    public bool TryReadTo(
        out ReadOnlySequence<T> sequence, scoped ReadOnlySpan<T> delimiter, bool advancePastDelimiter = true)
    {
        SequenceReader<T> ahead = this;
        while (!ahead.End && !ahead.IsNext(delimiter))
            ahead.Advance(1);

        return TryTake(
            ahead.IsNext(delimiter), Remaining - ahead.Remaining, advancePastDelimiter ? delimiter.Length : 0,
            out sequence);
    }

    public bool TryReadTo(
        out ReadOnlySequence<T> sequence, T delimiter, T delimiterEscape, bool advancePastDelimiter = true)
    {
        SequenceReader<T> ahead = this;
        while (!ahead.IsNext(delimiter) && ahead.TryRead(out T passed))
        {
            if (passed.Equals(delimiterEscape))
                ahead.TryRead(out _);
        }

        return TryTake(!ahead.End, Remaining - ahead.Remaining, advancePastDelimiter ? 1 : 0, out sequence);
    }

    public bool TryReadToAny(
        out ReadOnlySequence<T> sequence, scoped ReadOnlySpan<T> delimiters, bool advancePastDelimiter = true)
    {
        long count = DistanceTo(delimiters, isMember: true);
        return TryTake(count < Remaining, count, advancePastDelimiter ? 1 : 0, out sequence);
    }

    public bool TryReadTo(out ReadOnlySpan<T> span, T delimiter, bool advancePastDelimiter = true) =>
        TryReadToAny(out span, [delimiter], advancePastDelimiter);

    public bool TryReadTo(
        out ReadOnlySpan<T> span, scoped ReadOnlySpan<T> delimiter, bool advancePastDelimiter = true) =>
        AsSpan(TryReadTo(out ReadOnlySequence<T> read, delimiter, advancePastDelimiter), read, out span);

    public bool TryReadTo(out ReadOnlySpan<T> span, T delimiter, T delimiterEscape, bool advancePastDelimiter = true) =>
        AsSpan(
            TryReadTo(out ReadOnlySequence<T> read, delimiter, delimiterEscape, advancePastDelimiter), read, out span);

    public bool TryReadToAny(
        out ReadOnlySpan<T> span, scoped ReadOnlySpan<T> delimiters, bool advancePastDelimiter = true) =>
        AsSpan(TryReadToAny(out ReadOnlySequence<T> read, delimiters, advancePastDelimiter), read, out span);

    private static ReadOnlySpan<T> Flatten(ReadOnlySequence<T> sequence) =>
        sequence.IsSingleSegment ? sequence.FirstSpan : sequence.ToArray();

    private static bool AsSpan(bool found, ReadOnlySequence<T> sequence, out ReadOnlySpan<T> span)
    {
        span = Flatten(sequence);
        return found;
    }

    private readonly long DistanceTo(scoped ReadOnlySpan<T> values, bool isMember)
    {
        long passed = 0;
        foreach (ReadOnlyMemory<T> block in _unread)
        {
            if (Search.IndexOfMembership(block.Span, values, isMember) is >= 0 and int index)
                return passed + index;

            passed += block.Length;
        }

        return passed;
    }

    private bool TryTake(bool found, long count, int skipped, out ReadOnlySequence<T> sequence)
    {
        sequence = found ? _unread.Slice(0, count) : default;
        Advance(found ? count + skipped : 0);
        return found;
    }
}
