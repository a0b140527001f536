namespace System;

/// <summary>A tuple of two items.</summary>
public class Tuple<T1, T2> : IComparable, ITuple
{
    public Tuple(T1 item1, T2 item2)
    {
        Item1 = item1;
        Item2 = item2;
    }

    public T1 Item1 { get; }

    public T2 Item2 { get; }

    int ITuple.Length => 2;

    object ITuple.this[int index] => index switch
    {
        0 => Item1,
        1 => Item2,
        _ => throw new IndexOutOfRangeException(),
    };

    public override bool Equals(object obj) => obj is Tuple<T1, T2> other && TupleItems.AreEqual(this, other);

    int IComparable.CompareTo(object obj) =>
        obj == null ? 1 : TupleItems.Compare(this, Require.Comparand<Tuple<T1, T2>>(obj));

    public override int GetHashCode() => HashCode.Combine(Item1, Item2);

    public override string ToString() => TupleItems.ToString(this);
}
