namespace System;

/// <summary>A tuple of one item, held by value.</summary>
[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1> : IEquatable<ValueTuple<T1>>, IComparable<ValueTuple<T1>>, IComparable, ITuple, IStructure
{
    public T1 Item1;

    public ValueTuple(T1 item1)
    {
        Item1 = item1;
    }

    int ITuple.Length => 1;

    object? ITuple.this[int index] => index switch
    {
        0 => Item1,
        _ => throw new IndexOutOfRangeException(),
    };

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is ValueTuple<T1> other && Equals(other);

    public bool Equals(ValueTuple<T1> other) => DefaultComparison.AreEqual(Item1, other.Item1);

    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo(Require.Comparand<ValueTuple<T1>>(other));

    public int CompareTo(ValueTuple<T1> other)
    {
        int order = DefaultComparison.Compare(Item1, other.Item1);
        return order;
    }

    public override int GetHashCode() => DefaultComparison.HashOf(Item1);

    public override string ToString() => TupleItems.ToString(this);
}
