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

    object IList.this[int index]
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

    public int GetLength(int dimension) => RankAbove(dimension) == 0 ? Length : Unsafe.Add(ref Bounds, dimension);

    public long GetLongLength(int dimension) => GetLength(dimension);

    public int GetLowerBound(int dimension)
    {
        int rank = RankAbove(dimension);
        return rank == 0 ? 0 : Unsafe.Add(ref Bounds, rank + dimension);
    }

    public int GetUpperBound(int dimension) => GetLowerBound(dimension) + GetLength(dimension) - 1;

    public object GetValue(int index) => ArrayLayout.GetElement(this, Flatten(new ReadOnlySpan<int>(in index)));

    public object GetValue(long index) => GetValue(checked((int)index));

    public object GetValue(long index1, long index2) => GetValue(checked((int)index1), checked((int)index2));

    public object GetValue(int index1, int index2) => GetValue(new[] { index1, index2 });

    public object GetValue(int index1, int index2, int index3) => GetValue(new[] { index1, index2, index3 });

    public object GetValue(params int[] indices)
    {
        Require.NotNull(indices, nameof(indices));
        return ArrayLayout.GetElement(this, Flatten(indices));
    }

    public void SetValue(object value, int index) => Store(Flatten(new ReadOnlySpan<int>(in index)), value);

    public void SetValue(object value, long index) => SetValue(value, checked((int)index));

    public void SetValue(object value, int index1, int index2) => SetValue(value, new[] { index1, index2 });

    public void SetValue(object value, int index1, int index2, int index3) =>
        SetValue(value, new[] { index1, index2, index3 });

    public void SetValue(object value, params int[] indices)
    {
        Require.NotNull(indices, nameof(indices));
        Store(Flatten(indices), value);
    }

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
        Require.NotNull(sourceArray, nameof(sourceArray));
        Require.NotNull(destinationArray, nameof(destinationArray));
        int rank = ArrayLayout.Rank(sourceArray);
        bool sameType = RuntimeHelpers.TypeIdOf(sourceArray) == RuntimeHelpers.TypeIdOf(destinationArray);
        if (!sameType && sourceArray.Rank != destinationArray.Rank)
            throw new RankException();
        if (rank != 0 || !sameType)
        {
            sourceIndex -= sourceArray.GetLowerBound(0);
            destinationIndex -= destinationArray.GetLowerBound(0);
        }

        Require.Segment(sourceIndex, length, sourceArray.Length, nameof(sourceIndex), nameof(length));
        Require.Segment(destinationIndex, length, destinationArray.Length, nameof(destinationIndex), nameof(length));
        if (!sameType)
        {
            CopyConverting(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
            return;
        }

        int size = ArrayLayout.ElementSize(sourceArray);
        ref byte source = ref sourceArray.AddressOf(sourceIndex, rank, size);
        ref byte destination = ref destinationArray.AddressOf(destinationIndex, rank, size);
        if (ArrayLayout.HoldsReferences(sourceArray))
            Buffer.MoveReferences(ref destination, ref source, (nuint)length * (uint)size);
        else
            Buffer.MoveBytes(ref destination, ref source, (nuint)length * (uint)size);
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

    public static int IndexOf(Array array, object value) => IndexOf(Boxed(array), value) + array.GetLowerBound(0);

    public static int IndexOf(Array array, object value, int startIndex) => IndexOf(Boxed(array), value, startIndex);

    public static int IndexOf(Array array, object value, int startIndex, int count) =>
        IndexOf(Boxed(array), value, startIndex, count);

    public static int LastIndexOf(Array array, object value) =>
        LastIndexOf(Boxed(array), value) + array.GetLowerBound(0);

    public static int BinarySearch(Array array, object value) => BinarySearch(array, value, null);

    public static int BinarySearch(Array array, object value, IComparer comparer) =>
        BinarySearch(Boxed(array), value, Comparer.Adapt(comparer));

    public static int BinarySearch(Array array, int index, int length, object value) =>
        BinarySearch(Boxed(array), index, length, value);

    public static void Reverse(Array array)
    {
        Require.NotNull(array, nameof(array));
        Reverse(array, 0, array.Length);
    }

    public static void Reverse(Array array, int index, int length)
    {
        object[] items = Boxed(array);
        Reverse(items, index, length);
        items.CopyTo(array, 0);
    }

    public static void Sort(Array array) => Sort(array, (IComparer)null);

    public static void Sort(Array array, IComparer comparer)
    {
        Require.NotNull(array, nameof(array));
        Sort(array, 0, array.Length, comparer);
    }

    public static void Sort(Array array, int index, int length) => Sort(array, index, length, null);

    public static void Sort(Array array, int index, int length, IComparer comparer)
    {
        object[] items = Boxed(array);
        Sort(items, index, length, Comparer.Adapt(comparer));
        items.CopyTo(array, 0);
    }

    public static void Sort(Array keys, Array items) => Sort(keys, items, null);

    public static void Sort(Array keys, Array items, IComparer comparer)
    {
        object[] boxedKeys = Boxed(keys);
        object[] boxedItems = items == null ? null : Boxed(items);
        Sort(boxedKeys, boxedItems, Comparer.Adapt(comparer));
        boxedKeys.CopyTo(keys, 0);
        boxedItems?.CopyTo(items, 0);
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
            destination.Store(destinationIndex + i, ArrayLayout.GetElement(source, sourceIndex + i), from.IsPrimitive);
    }

    private static object[] Boxed(Array array)
    {
        Require.NotNull(array, nameof(array));
        if (array.Rank != 1)
            throw new RankException();

        var items = new object[array.Length];
        for (int i = 0; i < items.Length; i++)
            items[i] = ArrayLayout.GetElement(array, i);

        return items;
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
