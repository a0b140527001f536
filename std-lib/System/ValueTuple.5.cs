namespace System;

/// <summary>A tuple of five items, held by value.</summary>
[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5>
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5>>, IComparable<ValueTuple<T1, T2, T3, T4, T5>>, IComparable, ITuple,
    IStructure
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
    }

    int ITuple.Length => 5;

    object? ITuple.this[int index] => index switch
    {
        0 => Item1,
        1 => Item2,
        2 => Item3,
        3 => Item4,
        4 => Item5,
        _ => throw new IndexOutOfRangeException(),
    };

    public override bool Equals([NotNullWhen(true)] object? obj) =>
        obj is ValueTuple<T1, T2, T3, T4, T5> other && Equals(other);

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5> other) =>
        DefaultComparison.AreEqual(Item1, other.Item1) && DefaultComparison.AreEqual(Item2, other.Item2)
            && DefaultComparison.AreEqual(Item3, other.Item3)
            && DefaultComparison.AreEqual(Item4, other.Item4)
            && DefaultComparison.AreEqual(Item5, other.Item5);

    int IComparable.CompareTo(object other) =>
        other == null ? 1 : CompareTo(Require.Comparand<ValueTuple<T1, T2, T3, T4, T5>>(other));

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5> other)
    {
        int order = DefaultComparison.Compare(Item1, other.Item1);
        if (order == 0)
            order = DefaultComparison.Compare(Item2, other.Item2);
        if (order == 0)
            order = DefaultComparison.Compare(Item3, other.Item3);
        if (order == 0)
            order = DefaultComparison.Compare(Item4, other.Item4);
        if (order == 0)
            order = DefaultComparison.Compare(Item5, other.Item5);

        return order;
    }

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5);

    public override string ToString() => TupleItems.ToString(this);
}
