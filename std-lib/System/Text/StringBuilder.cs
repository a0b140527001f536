namespace System.Text;

/// <summary>A string that can be changed, kept in one array.</summary>
public sealed partial class StringBuilder
{
    private const int DefaultCapacity = 16;

    private char[] _chars;
    private int _length;

    public StringBuilder()
    {
        _chars = new char[DefaultCapacity];
    }

    public StringBuilder(int capacity)
    {
        Require.NotNegative(capacity, nameof(capacity));
        _chars = new char[capacity == 0 ? DefaultCapacity : capacity];
    }

    public StringBuilder(string? value) : this(value, DefaultCapacity)
    {
    }

    public StringBuilder(string? value, int capacity) : this(Math.Max(capacity, value?.Length ?? 0))
    {
        Require.NotNegative(capacity, nameof(capacity));
        Append(value);
    }

    public StringBuilder(string? value, int startIndex, int length, int capacity)
        : this(value?.Substring(startIndex, length), capacity)
    {
    }

    public StringBuilder(int capacity, int maxCapacity)
        : this(capacity == 0 ? Math.Clamp(maxCapacity, 1, DefaultCapacity) : capacity)
    {
        Require.InRange(maxCapacity, 1, int.MaxValue, nameof(maxCapacity));
        Require.InRange(capacity, 0, maxCapacity, nameof(capacity));
        MaxCapacity = maxCapacity;
    }

    public int MaxCapacity { get; } = int.MaxValue;

    public int Capacity
    {
        get => _chars.Length;
        set
        {
            Require.InRange(value, _length, MaxCapacity, nameof(value));
            Array.Resize(ref _chars, value);
        }
    }

    public int Length
    {
        get => _length;
        set
        {
            Require.NotNegative(value, nameof(value));
            if (value > _length)
                Extend(value - _length).Clear();

            _length = value;
        }
    }

    [IndexerName("Chars")]
    public char this[int index]
    {
        get => Text[index];
        set
        {
            Require.Index(index, _length, nameof(index));
            _chars[index] = value;
        }
    }

    internal Span<char> Text => new(_chars, 0, _length);

    public int EnsureCapacity(int capacity)
    {
        Require.NotNegative(capacity, nameof(capacity));
        if (capacity > Capacity)
            Capacity = capacity;

        return Capacity;
    }

    public StringBuilder Clear()
    {
        _length = 0;
        return this;
    }

    public override string ToString() => string.Construct(Text);

    public string ToString(int startIndex, int length) => string.Construct(Part(startIndex, length, nameof(length)));

    public bool Equals([NotNullWhen(true)] StringBuilder? sb) => sb != null && Equals(sb.Text);

    public bool Equals(ReadOnlySpan<char> span) => Search.AreEqual(Text, span);

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count) =>
        CopyTo(sourceIndex, Require.Segment(destination, destinationIndex, count, nameof(destination)), count);

    public void CopyTo(int sourceIndex, Span<char> destination, int count) =>
        Part(sourceIndex, count).CopyTo(destination);

    public StringBuilder Remove(int startIndex, int length) =>
        Splice(startIndex, Part(startIndex, length, nameof(length)).Length, default);

    public StringBuilder Insert(int index, ReadOnlySpan<char> value)
    {
        Require.Position(index, _length, nameof(index));
        return Splice(index, 0, value);
    }

    public StringBuilder Insert(int index, string? value) => Insert(index, value.AsSpan());

    public StringBuilder Insert(int index, char value) => Insert(index, new ReadOnlySpan<char>(in value));

    public StringBuilder Insert(int index, char[]? value) => Insert(index, new ReadOnlySpan<char>(value));

    public StringBuilder Insert(int index, char[]? value, int startIndex, int charCount) =>
        Insert(index, new ReadOnlySpan<char>(value, startIndex, charCount));

    public StringBuilder Insert(int index, object? value) => Insert(index, value?.ToString());

    public StringBuilder Insert(int index, string? value, int count)
    {
        Require.NotNegative(count, nameof(count));
        var repeated = new StringBuilder();
        for (; count > 0; count--)
            repeated.Append(value);

        return Insert(index, repeated.Text);
    }

    public StringBuilder Insert(int index, bool value) => Insert(index, value.ToString());

    public StringBuilder Insert(int index, sbyte value) => Insert(index, value.ToString());

    public StringBuilder Insert(int index, byte value) => Insert(index, value.ToString());

    public StringBuilder Insert(int index, short value) => Insert(index, value.ToString());

    public StringBuilder Insert(int index, ushort value) => Insert(index, value.ToString());

    public StringBuilder Insert(int index, int value) => Insert(index, value.ToString());

    public StringBuilder Insert(int index, uint value) => Insert(index, value.ToString());

    public StringBuilder Insert(int index, long value) => Insert(index, value.ToString());

    public StringBuilder Insert(int index, ulong value) => Insert(index, value.ToString());

    public StringBuilder Insert(int index, float value) => Insert(index, value.ToString());

    public StringBuilder Insert(int index, double value) => Insert(index, value.ToString());

    public StringBuilder Insert(int index, decimal value) => Insert(index, value.ToString());

    public StringBuilder Replace(char oldChar, char newChar) => Replace(oldChar, newChar, 0, _length);

    public StringBuilder Replace(char oldChar, char newChar, int startIndex, int count)
    {
        Part(startIndex, count).Replace(oldChar, newChar);
        return this;
    }

    public StringBuilder Replace(string oldValue, string? newValue) => Replace(oldValue, newValue, 0, _length);

    public StringBuilder Replace(string oldValue, string? newValue, int startIndex, int count) =>
        Splice(startIndex, count, string.Construct(Part(startIndex, count)).Replace(oldValue, newValue));

    public StringBuilder Replace(ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue) =>
        Replace(oldValue, newValue, 0, _length);

    public StringBuilder Replace(ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue, int startIndex, int count) =>
        Replace(oldValue.ToString(), newValue.ToString(), startIndex, count);

    public ChunkEnumerator GetChunks() => new(this);

    private Span<char> Part(int startIndex, int count, string countName = "count")
    {
        Require.Range(startIndex, count, _length, nameof(startIndex), countName);
        return Text.Slice(startIndex, count);
    }

    private StringBuilder Splice(int start, int removed, ReadOnlySpan<char> inserted)
    {
        int tail = _length - start - removed;
        if (inserted.Length > removed)
            Extend(inserted.Length - removed);

        _length = start + inserted.Length + tail;
        new ReadOnlySpan<char>(_chars, start + removed, tail).CopyTo(Text.Slice(_length - tail));
        inserted.CopyTo(Text.Slice(start));
        return this;
    }

    /// <summary>Adds room for characters that the caller then writes.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Span<char> Extend(int count)
    {
        // Each field is read once, so that threads which race on a builder cannot write outside its array.
        int start = _length;
        char[] chars = _chars;
        if ((uint)(start + count) > (uint)chars.Length)
            chars = Grow(start, count);
        _length = start + count;
        return new Span<char>(ref Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(chars), start), count);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private char[] Grow(int length, int extra)
    {
        Require.InRange(extra, 0, MaxCapacity - length, "requiredLength");
        var larger = new char[Math.Min(Growth.Next(_chars.Length, length + extra), MaxCapacity)];
        _chars.AsSpan(0, length).CopyTo(larger);
        return _chars = larger;
    }

    /// <summary>Visits the pieces in which a builder keeps its text: there is one.</summary>
    public struct ChunkEnumerator
    {
        private readonly StringBuilder _builder;
        private int _moves;

        internal ChunkEnumerator(StringBuilder builder) => _builder = builder;

        public ReadOnlyMemory<char> Current =>
            _moves > 0 ? new(_builder._chars, 0, _builder._length) : throw Errors.NoCurrent();

        public ChunkEnumerator GetEnumerator() => this;

        public bool MoveNext() => _moves++ == 0;
    }
}
