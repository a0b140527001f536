namespace System;

/// <summary>The base of every array. This part treats arrays of any element type and rank.</summary>
public abstract partial class Array : IList, ICloneable, IStructure
{
    private protected Array()
    {
    }

    public static int MaxLength => 0x7FFFFFC7;

    public extern int Length { [Intrinsic]
    get; }

    public long LongLength => Length;

    public int Rank => Math.Max(ArrayLayout.Rank(this), 1);

    public bool IsFixedSize => true;

    public bool IsReadOnly => false;

    public bool IsSynchronized => false;

    public object SyncRoot => this;

    int ICollection.Count => Length;

    internal Type ElementType => GetType().GetElementType();

    // After the length come the dimensions' lengths and lower bounds, which a vector lacks, and then the elements.
    private ref int Bounds => ref Unsafe.As<Header>(this).Bounds;

    object? IList.this[int index]
    {
        get => GetValue(index);
        set => SetValue(value, index);
    }

    public static Array CreateInstance(Type elementType, int length) => CreateInstance(elementType, new[] { length });

    public static Array CreateInstance(Type elementType, int length1, int length2) =>
        CreateInstance(elementType, new[] { length1, length2 });

    public static Array CreateInstance(Type elementType, int length1, int length2, int length3) =>
        CreateInstance(elementType, new[] { length1, length2, length3 });

    public static Array CreateInstance(Type elementType, params int[] lengths) => Create(elementType, lengths, null);

    public static Array CreateInstance(Type elementType, int[] lengths, int[] lowerBounds)
    {
        Require.NotNull(lowerBounds, nameof(lowerBounds));
        return Create(elementType, lengths, lowerBounds);
    }

    public static Array CreateInstance(Type elementType, params long[] lengths) =>
        CreateInstance(elementType, Narrowed(lengths));

    public int GetLength(int dimension) => RankAbove(dimension) == 0 ? Length : Unsafe.Add(ref Bounds, dimension);

    public long GetLongLength(int dimension) => GetLength(dimension);

    public int GetLowerBound(int dimension)
    {
        int rank = RankAbove(dimension);
        return rank == 0 ? 0 : Unsafe.Add(ref Bounds, rank + dimension);
    }

    public int GetUpperBound(int dimension) => GetLowerBound(dimension) + GetLength(dimension) - 1;

    public object? GetValue(int index) => ArrayLayout.GetElement(this, Flatten(new ReadOnlySpan<int>(in index)));

    public object? GetValue(long index) => GetValue(checked((int)index));

    public object? GetValue(long index1, long index2) => GetValue(checked((int)index1), checked((int)index2));

    public object? GetValue(int index1, int index2) => GetValue(new[] { index1, index2 });

    public object? GetValue(int index1, int index2, int index3) => GetValue(new[] { index1, index2, index3 });

    public object? GetValue(params int[] indices)
    {
        Require.NotNull(indices, nameof(indices));
        return ArrayLayout.GetElement(this, Flatten(indices));
    }

    public object? GetValue(long index1, long index2, long index3) => GetValue(Narrowed([index1, index2, index3]));

    public object? GetValue(params long[] indices) => GetValue(Narrowed(indices));

    public void SetValue(object? value, int index) => Store(Flatten(new ReadOnlySpan<int>(in index)), value);

    public void SetValue(object? value, long index) => SetValue(value, checked((int)index));

    public void SetValue(object? value, int index1, int index2) => SetValue(value, new[] { index1, index2 });

    public void SetValue(object? value, int index1, int index2, int index3) =>
        SetValue(value, new[] { index1, index2, index3 });

    public void SetValue(object? value, params int[] indices)
    {
        Require.NotNull(indices, nameof(indices));
        Store(Flatten(indices), value);
    }

    public void SetValue(object? value, long index1, long index2) => SetValue(value, Narrowed([index1, index2]));

    public void SetValue(object? value, long index1, long index2, long index3) =>
        SetValue(value, Narrowed([index1, index2, index3]));

    public void SetValue(object? value, params long[] indices) => SetValue(value, Narrowed(indices));

    public object Clone() => MemberwiseClone();

    public IEnumerator GetEnumerator() => new BoxingEnumerator(this);

    public void CopyTo(Array array, int index)
    {
        Require.NotNull(array, nameof(array));
        if (array.Rank != 1)
            Throw.Argument("The destination must have one dimension.", nameof(array));

        Copy(this, GetLowerBound(0), array, index, Length);
    }

    public void CopyTo(Array array, long index) => CopyTo(array, checked((int)index));

    public static void Copy(Array sourceArray, Array destinationArray, int length) =>
        Copy(
            sourceArray,
            sourceArray?.GetLowerBound(0) ?? 0,
            destinationArray,
            destinationArray?.GetLowerBound(0) ?? 0,
            length);

    public static void Copy(Array sourceArray, Array destinationArray, long length) =>
        Copy(sourceArray, destinationArray, checked((int)length));

    public static void Copy(
        Array sourceArray, long sourceIndex, Array destinationArray, long destinationIndex, long length) =>
        Copy(
            sourceArray,
            checked((int)sourceIndex),
            destinationArray,
            checked((int)destinationIndex),
            checked((int)length));

    public static void ConstrainedCopy(
        Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length) =>
        Copy(sourceArray, sourceIndex, destinationArray, destinationIndex, length);

    public static void Copy(
        Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        bool isPlain = sourceArray != null && destinationArray != null
            && RuntimeHelpers.TypeIdOf(sourceArray) == RuntimeHelpers.TypeIdOf(destinationArray)
            && (sourceIndex | destinationIndex | length) >= 0
            && ArrayLayout.Rank(sourceArray) == 0 && length <= sourceArray.Length - sourceIndex
            && length <= destinationArray.Length - destinationIndex;
        if (isPlain)
            Move(sourceArray, sourceIndex, destinationArray, destinationIndex, length, rank: 0);
        else
            CopyChecking(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
    }

    public static void Clear(Array array)
    {
        Require.NotNull(array, nameof(array));
        Clear(array, array.GetLowerBound(0), array.Length);
    }

    public static void Clear(Array array, int index, int length)
    {
        Require.NotNull(array, nameof(array));
        index -= array.GetLowerBound(0);
        if (index < 0 || length < 0 || length > array.Length - index)
            Throw.IndexOutOfRange();

        Buffer.FillBytes(ref array.AddressOf(index), 0, (nuint)length * (uint)ArrayLayout.ElementSize(array));
    }

    public static Array CreateInstanceFromArrayType(Type arrayType, int length) =>
        CreateInstanceFromArrayType(arrayType, [length]);

    public static Array CreateInstanceFromArrayType(Type arrayType, params int[] lengths) =>
        CreateInstanceFromArrayType(arrayType, lengths, new int[lengths.Length]);

    public static Array CreateInstanceFromArrayType(Type arrayType, int[] lengths, int[] lowerBounds) =>
        arrayType.GetArrayRank() == lengths.Length
            ? Create(arrayType.GetElementType(), lengths, lowerBounds)
            : throw new ArgumentException("There must be a length for each dimension.");

    public void Initialize()
    {
        if (!ElementType.IsValueType || ElementType.GetConstructor(Type.EmptyTypes) is not { } constructor)
            return;

        for (int i = 0; i < Length; i++)
            ArrayLayout.SetElement(this, i, constructor.Invoke(null));
    }

    bool IList.Contains(object value) => IndexOf(this, value) >= GetLowerBound(0);

    int IList.IndexOf(object value) => IndexOf(this, value);

    void IList.Clear() => Clear(this);

    int IList.Add(object value) => throw Errors.FixedSize();

    void IList.Insert(int index, object value) => throw Errors.FixedSize();

    void IList.Remove(object value) => throw Errors.FixedSize();

    void IList.RemoveAt(int index) => throw Errors.FixedSize();

    internal ref byte AddressOf(int flatIndex) =>
        ref AddressOf(flatIndex, ArrayLayout.Rank(this), ArrayLayout.ElementSize(this));

    private ref byte AddressOf(int flatIndex, int rank, int size) =>
        ref Unsafe.Add(ref Unsafe.As<int, byte>(ref Unsafe.Add(ref Bounds, 2 * rank)), (nint)flatIndex * size);

    /// <summary>The rank, or zero for a vector, once the dimension is known to exist.</summary>
    private int RankAbove(int dimension)
    {
        int rank = ArrayLayout.Rank(this);
        if (dimension != 0 && (uint)dimension >= (uint)rank)
            Throw.IndexOutOfRange();

        return rank;
    }

    private int Flatten(ReadOnlySpan<int> indices)
    {
        if (indices.Length != Rank)
            Throw.Argument("The number of indices differs from the rank of the array.", null);

        int flat = 0;
        for (int dimension = 0; dimension < indices.Length; dimension++)
        {
            int index = indices[dimension] - GetLowerBound(dimension);
            if ((uint)index >= (uint)GetLength(dimension))
                Throw.IndexOutOfRange();

            flat = flat * GetLength(dimension) + index;
        }

        return flat;
    }

    private void Store(int flatIndex, object value, bool mayWiden = true)
    {
        Type element = ElementType;
        if (value != null && !(Nullable.GetUnderlyingType(element) ?? element).IsInstanceOfType(value))
        {
            if (!mayWiden || !element.IsPrimitive || !value.GetType().IsPrimitive)
                throw new InvalidCastException("The array cannot hold a value of type " + value.GetType() + ".");
            if (!Primitive.Widens(value.GetType(), element))
                throw Errors.WrongType(value, element, null);

            value = Convert.ChangeType(value is char c ? (int)c : value, element);
        }

        ArrayLayout.SetElement(this, flatIndex, value);
    }

    private static void CopyConverting(
        Array source, int sourceIndex, Array destination, int destinationIndex, int length)
    {
        Type from = source.ElementType;
        Type to = destination.ElementType;
        if (!to.IsAssignableFrom(from) && !from.IsAssignableFrom(to) && !from.IsInterface && !to.IsInterface
            && !Primitive.Widens(from, to))
            Throw.ArrayTypeMismatch();

        for (int i = 0; i < length; i++)
        {
            object value = ArrayLayout.GetElement(source, sourceIndex + i);
            if (value == null && to.IsValueType && Nullable.GetUnderlyingType(to) == null)
                throw new InvalidCastException("Null cannot be copied to an array of a value type.");
            destination.Store(destinationIndex + i, value, mayWiden: from.IsPrimitive);
        }
    }

    private static Array Create(Type elementType, int[] lengths, int[] lowerBounds)
    {
        Require.NotNull(elementType, nameof(elementType));
        Require.NotNull(lengths, nameof(lengths));
        if (lengths.Length == 0 || (lowerBounds != null && lowerBounds.Length != lengths.Length))
            Throw.Argument("There must be a length and a lower bound for each of at least one dimension.", null);

        foreach (int length in lengths)
            Require.NotNegative(length, nameof(length));

        return ArrayLayout.Create(
            elementType, lengths, lengths.Length == 1 && lowerBounds?[0] == 0 ? null : lowerBounds);
    }

    private static void CopyChecking(
        Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        Require.NotNull(sourceArray, nameof(sourceArray));
        Require.NotNull(destinationArray, nameof(destinationArray));
        if (sourceArray.Rank != destinationArray.Rank)
            throw new RankException();

        sourceIndex -= sourceArray.GetLowerBound(0);
        destinationIndex -= destinationArray.GetLowerBound(0);
        Require.Segment(sourceIndex, length, sourceArray.Length, nameof(sourceIndex), nameof(length));
        Require.Segment(destinationIndex, length, destinationArray.Length, nameof(destinationIndex), nameof(length));
        Type from = sourceArray.ElementType, to = destinationArray.ElementType;
        bool isAlike = from == to || (!from.IsValueType && !from.IsPointer && to.IsAssignableFrom(from));
        if (isAlike && ArrayLayout.Rank(sourceArray) == ArrayLayout.Rank(destinationArray))
            Move(sourceArray, sourceIndex, destinationArray, destinationIndex, length, ArrayLayout.Rank(sourceArray));
        else
            CopyConverting(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void Move(
        Array source, int sourceIndex, Array destination, int destinationIndex, int length, int rank)
    {
        int layout = RuntimeType.Of(source).ElementLayout;
        int size = layout < 0 ? -layout : layout;
        ref byte from = ref source.AddressOf(sourceIndex, rank, size);
        ref byte to = ref destination.AddressOf(destinationIndex, rank, size);
        if (layout < 0)
            Buffer.MoveReferences(ref to, ref from, (nuint)length * (uint)size);
        else
            Buffer.MoveBytes(ref to, ref from, (nuint)length * (uint)size);
    }

    private static int[] Narrowed(long[] numbers) =>
        ConvertAll(
            numbers,
            number => number == (int)number ? (int)number : throw new ArgumentOutOfRangeException(nameof(numbers)));

    /// <summary>The start of an array, seen as an object with fields.</summary>
    [StructLayout(LayoutKind.Sequential)]
    private sealed class Header
    {
        public long Length;
        public int Bounds;
    }

    private sealed class BoxingEnumerator : IEnumerator
    {
        private readonly Array _array;
        private int _index = -1;

        public BoxingEnumerator(Array array)
        {
            _array = array;
        }

        public object Current =>
            (uint)_index < (uint)_array.Length ? ArrayLayout.GetElement(_array, _index) : throw Errors.NoCurrent();

        public bool MoveNext() => _index < _array.Length && ++_index < _array.Length;

        public void Reset() => _index = -1;
    }
}
