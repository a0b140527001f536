namespace System;

/// <summary>A tuple of three items, held by value.</summary>
[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3>
    : IEquatable<ValueTuple<T1, T2, T3>>, IComparable<ValueTuple<T1, T2, T3>>, IComparable, ITuple, IStructure
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;

    public ValueTuple(T1 item1, T2 item2, T3 item3)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
    }

    int ITuple.Length => 3;

    object? ITuple.this[int index] => index switch
    {
        0 => Item1,
        1 => Item2,
        2 => Item3,
        _ => throw new IndexOutOfRangeException(),
    };

    public override bool Equals([NotNullWhen(true)] object? obj) =>
        obj is ValueTuple<T1, T2, T3> other && Equals(other);

    public bool Equals(ValueTuple<T1, T2, T3> other) =>
        DefaultComparison.AreEqual(Item1, other.Item1) && DefaultComparison.AreEqual(Item2, other.Item2)
            && DefaultComparison.AreEqual(Item3, other.Item3);

    int IComparable.CompareTo(object other) =>
        other == null ? 1 : CompareTo(Require.Comparand<ValueTuple<T1, T2, T3>>(other));

    public int CompareTo(ValueTuple<T1, T2, T3> other)
    {
        int order = DefaultComparison.Compare(Item1, other.Item1);
        if (order == 0)
            order = DefaultComparison.Compare(Item2, other.Item2);
        if (order == 0)
            order = DefaultComparison.Compare(Item3, other.Item3);

        return order;
    }

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3);

    public override string ToString() => TupleItems.ToString(this);
}
