namespace System;

/// <summary>A tuple of one item.</summary>
public class Tuple<T1> : IComparable, ITuple, IStructure
{
    public Tuple(T1 item1)
    {
        Item1 = item1;
    }

    public T1 Item1 { get; }

    int ITuple.Length => 1;

    object? ITuple.this[int index] => index switch
    {
        0 => Item1,
        _ => throw new IndexOutOfRangeException(),
    };

    public override bool Equals([NotNullWhen(true)] object? obj) =>
        ((IStructure)this).Equals(obj, EqualityComparer<object>.Default);

    int IComparable.CompareTo(object obj) => ((IStructure)this).CompareTo(obj, Comparer.Default);

    public override int GetHashCode() => DefaultComparison.HashOf(Item1);

    public override string ToString() => TupleItems.ToString(this);
}
