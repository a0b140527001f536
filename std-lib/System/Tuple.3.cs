namespace System;

/// <summary>A tuple of three items.</summary>
public class Tuple<T1, T2, T3> : IComparable, ITuple
{
    public Tuple(T1 item1, T2 item2, T3 item3)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
    }

    public T1 Item1 { get; }

    public T2 Item2 { get; }

    public T3 Item3 { get; }

    int ITuple.Length => 3;

    object ITuple.this[int index] => index switch
    {
        0 => Item1,
        1 => Item2,
        2 => Item3,
        _ => throw new IndexOutOfRangeException(),
    };

    public override bool Equals(object obj) => obj is Tuple<T1, T2, T3> other && TupleItems.AreEqual(this, other);

    int IComparable.CompareTo(object obj) =>
        obj == null ? 1 : TupleItems.Compare(this, Require.Comparand<Tuple<T1, T2, T3>>(obj));

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3);

    public override string ToString() => TupleItems.ToString(this);
}
