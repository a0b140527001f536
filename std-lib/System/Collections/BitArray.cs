namespace System.Collections;

/// <summary>An array of truth values, packed as bits.</summary>
public sealed class BitArray : ICollection, ICloneable
{
    // The bits past the length are always clear.
    private uint[] _words = Array.Empty<uint>();
    private int _length;

    public BitArray(int length) : this(length, false)
    {
    }

    public BitArray(int length, bool defaultValue)
    {
        Length = (int)Require.NotNegative(length, nameof(length));
        SetAll(defaultValue);
    }

    public BitArray(BitArray bits) : this(bits?.Length ?? 0)
    {
        Or(bits);
    }

    public BitArray(bool[] values) : this(Require.Elements(values, nameof(values)).Length)
    {
        for (int i = 0; i < _length; i++)
            Set(i, values[i]);
    }

    public BitArray(byte[] bytes) : this(8 * Require.Elements(bytes, nameof(bytes)).Length)
    {
        Buffer.BlockCopy(bytes, 0, _words, 0, bytes.Length);
    }

    public BitArray(int[] values) : this(32 * Require.Elements(values, nameof(values)).Length)
    {
        Buffer.BlockCopy(values, 0, _words, 0, 4 * values.Length);
    }

    private enum Operation
    {
        And,
        Or,
        Xor,
        Not,
    }

    public int Length
    {
        get => _length;
        set
        {
            Array.Resize(ref _words, (int)((Require.NotNegative(value, nameof(value)) + 31) / 32));
            _length = value;
            ClearExcess();
        }
    }

    public int Count => _length;

    public bool IsReadOnly => false;

    public bool IsSynchronized => false;

    public object SyncRoot => this;

    public bool this[int index]
    {
        get => Get(index);
        set => Set(index, value);
    }

    public bool Get(int index)
    {
        Require.Index(index, _length, nameof(index));
        return (_words[index >> 5] & 1u << index) != 0;
    }

    public void Set(int index, bool value)
    {
        Require.Index(index, _length, nameof(index));
        ref uint word = ref _words[index >> 5];
        word = value ? word | 1u << index : word & ~(1u << index);
    }

    public void SetAll(bool value)
    {
        Array.Fill(_words, value ? uint.MaxValue : 0);
        ClearExcess();
    }

    public BitArray And(BitArray value) => Combine(value, Operation.And);

    public BitArray Or(BitArray value) => Combine(value, Operation.Or);

    public BitArray Xor(BitArray value) => Combine(value, Operation.Xor);

    public BitArray Not() => Combine(this, Operation.Not);

    public BitArray LeftShift(int count)
    {
        (int words, int bits) = Math.DivRem((int)Require.NotNegative(count, nameof(count)), 32);
        for (int i = _words.Length - 1; i >= 0; i--)
            _words[i] = (uint)(PairAt(i - words - 1) << bits >> 32);
        ClearExcess();
        return this;
    }

    public BitArray RightShift(int count)
    {
        (int words, int bits) = Math.DivRem((int)Require.NotNegative(count, nameof(count)), 32);
        for (int i = 0; i < _words.Length; i++)
            _words[i] = (uint)(PairAt(i + words) >> bits);
        return this;
    }

    public bool HasAnySet() => _words.AsSpan().ContainsAnyExcept(0u);

    public bool HasAllSet() => !new BitArray(this).Not().HasAnySet();

    public object Clone() => new BitArray(this);

    public void CopyTo(Array array, int index)
    {
        Require.NotNull(array, nameof(array));
        if (array is bool[] truths)
        {
            Require.Segment(index, _length, truths.Length);
            for (int i = 0; i < _length; i++)
                truths[index + i] = Get(i);
        }
        else if (array is byte[])
        {
            Buffer.BlockCopy(_words, 0, array, index, (_length + 7) / 8);
        }
        else
        {
            Buffer.BlockCopy(
                _words,
                0,
                array as int[] ?? throw Errors.WrongType(array, typeof(int[]), nameof(array)),
                4 * index,
                4 * _words.Length);
        }
    }

    public IEnumerator GetEnumerator()
    {
        for (int i = 0; i < _length; i++)
            yield return Get(i);
    }

    /// <summary>A word and the one above it. Words outside the array are zero.</summary>
    private ulong PairAt(int index) => WordAt(index) | (ulong)WordAt(index + 1) << 32;

    private uint WordAt(int index) => (uint)index < (uint)_words.Length ? _words[index] : 0;

    // Inlining leaves each caller a loop of its one operation.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private BitArray Combine(BitArray value, Operation operation)
    {
        Require.NotNull(value, nameof(value));
        if (value._length != _length)
            Throw.Argument("The arrays differ in length.", null);
        (uint[] left, uint[] right) = (_words, value._words);
        for (int i = 0; i < left.Length; i++)
        {
            left[i] = operation switch
            {
                Operation.And => left[i] & right[i],
                Operation.Or => left[i] | right[i],
                Operation.Xor => left[i] ^ right[i],
                _ => ~left[i],
            };
        }

        ClearExcess();
        return this;
    }

    private void ClearExcess()
    {
        if (_length % 32 != 0)
            _words[_length / 32] &= (1u << _length) - 1;
    }
}
