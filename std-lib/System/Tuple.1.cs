namespace System;

/// <summary>A tuple of one item.</summary>
public class Tuple<T1> : IComparable, ITuple
{
    public Tuple(T1 item1)
    {
        Item1 = item1;
    }

    public T1 Item1 { get; }

    int ITuple.Length => 1;

    object ITuple.this[int index] => index switch
    {
        0 => Item1,
        _ => throw new IndexOutOfRangeException(),
    };

    public override bool Equals(object obj) => obj is Tuple<T1> other && TupleItems.AreEqual(this, other);

    int IComparable.CompareTo(object obj) =>
        obj == null ? 1 : TupleItems.Compare(this, Require.Comparand<Tuple<T1>>(obj));

    public override int GetHashCode() => DefaultComparison.HashOf(Item1);

    public override string ToString() => TupleItems.ToString(this);
}
