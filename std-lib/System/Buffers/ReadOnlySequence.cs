namespace System.Buffers;

/// <summary>Elements that may lie in several blocks of memory.</summary>
public readonly struct ReadOnlySequence<T>
{
    public static readonly ReadOnlySequence<T> Empty = new(Array.Empty<T>());

    public ReadOnlySequence(T[] array) : this(array ?? throw new ArgumentNullException(nameof(array)), 0, array.Length)
    {
    }

    public ReadOnlySequence(T[] array, int start, int length) : this(new ReadOnlyMemory<T>(array, start, length))
    {
    }

    public ReadOnlySequence(ReadOnlyMemory<T> memory)
    {
        var segment = new Single(memory);
        (Start, End) = (new(segment, 0), new(segment, memory.Length));
    }

    public ReadOnlySequence(
        ReadOnlySequenceSegment<T> startSegment, int startIndex, ReadOnlySequenceSegment<T> endSegment, int endIndex)
    {
        Require.NotNull(startSegment, nameof(startSegment));
        Require.NotNull(endSegment, nameof(endSegment));
        Require.Position(startIndex, startSegment.Memory.Length, nameof(startIndex));
        Require.Position(endIndex, endSegment.Memory.Length, nameof(endIndex));
        (Start, End) = (new(startSegment, startIndex), new(endSegment, endIndex));
        Require.NotNegative(Length, nameof(endIndex));
    }

    private ReadOnlySequence(SequencePosition start, SequencePosition end) => (Start, End) = (start, end);

    public SequencePosition Start { get; }

    public SequencePosition End { get; }

    public long Length => OffsetOf(End) - OffsetOf(Start);

    public bool IsEmpty => Length == 0;

    public bool IsSingleSegment => Start.GetObject() == End.GetObject();

    public ReadOnlyMemory<T> First => BlockAt(Start);

    public ReadOnlySpan<T> FirstSpan => First.Span;

    public long GetOffset(SequencePosition position) => OffsetOf(Checked(position));

    public SequencePosition GetPosition(long offset) => GetPosition(offset, Start);

    public SequencePosition GetPosition(long offset, SequencePosition origin)
    {
        long target = OffsetOf(origin) + Require.NotNegative(offset, nameof(offset));
        if (target > OffsetOf(End))
            Throw.OutOfRange(nameof(offset));

        ReadOnlySequenceSegment<T> segment = SegmentOf(origin);
        while (segment != End.GetObject() && target >= segment.RunningIndex + segment.Memory.Length)
            segment = segment.Next;

        return new(segment, (int)(target - (segment?.RunningIndex ?? 0)));
    }

    public ReadOnlySequence<T> Slice(long start) => Slice(GetPosition(start));

    public ReadOnlySequence<T> Slice(int start, int length) => Slice((long)start, length);

    public ReadOnlySequence<T> Slice(long start, long length) => Slice(GetPosition(start), length);

    public ReadOnlySequence<T> Slice(int start, SequencePosition end) => Slice((long)start, end);

    public ReadOnlySequence<T> Slice(long start, SequencePosition end) => Slice(GetPosition(start), end);

    public ReadOnlySequence<T> Slice(SequencePosition start) => Slice(start, End);

    public ReadOnlySequence<T> Slice(SequencePosition start, int length) => Slice(start, (long)length);

    public ReadOnlySequence<T> Slice(SequencePosition start, long length) => Slice(start, GetPosition(length, start));

    public ReadOnlySequence<T> Slice(SequencePosition start, SequencePosition end) =>
        new(Checked(start), new ReadOnlySequence<T>(start, End).Checked(end));

    public bool TryGet(ref SequencePosition position, out ReadOnlyMemory<T> memory, bool advance = true)
    {
        ReadOnlySequenceSegment<T> segment = SegmentOf(position);
        memory = BlockAt(position);
        if (advance)
            position = segment == null || segment == End.GetObject() ? default : new(segment.Next, 0);

        return segment != null;
    }

    public Enumerator GetEnumerator() => new(this);

    public override string ToString() =>
        typeof(T) == typeof(char)
            ? this.ToArray().AsSpan().ToString()
            : $"System.Buffers.ReadOnlySequence<{typeof(T).Name}>[{Length}]";

    private static ReadOnlySequenceSegment<T> SegmentOf(SequencePosition position) =>
        (ReadOnlySequenceSegment<T>)position.GetObject();

    private static long OffsetOf(SequencePosition position) =>
        (SegmentOf(position)?.RunningIndex ?? 0) + position.GetInteger();

    private SequencePosition Checked(SequencePosition position) =>
        OffsetOf(position) >= OffsetOf(Start) && OffsetOf(position) <= OffsetOf(End)
            ? position
            : throw new ArgumentOutOfRangeException(nameof(position));

    private ReadOnlyMemory<T> BlockAt(SequencePosition position) =>
        SegmentOf(position) is { } segment
            ? segment.Memory[position.GetInteger()..(segment == End.GetObject() ? End.GetInteger() : ^0)]
            : default;

    /// <summary>Visits the blocks of a sequence.</summary>
    public struct Enumerator
    {
        private readonly ReadOnlySequence<T> _sequence;
        private SequencePosition _next;
        private ReadOnlyMemory<T> _current;

        public Enumerator(in ReadOnlySequence<T> sequence) => (_sequence, _next) = (sequence, sequence.Start);

        public ReadOnlyMemory<T> Current => _current;

        public bool MoveNext() => _sequence.TryGet(ref _next, out _current);
    }

    private sealed class Single : ReadOnlySequenceSegment<T>
    {
        public Single(ReadOnlyMemory<T> memory) => Memory = memory;
    }
}
