namespace System;

/// <summary>A tuple of two items.</summary>
public class Tuple<T1, T2> : IComparable, ITuple, IStructure
{
    public Tuple(T1 item1, T2 item2)
    {
        Item1 = item1;
        Item2 = item2;
    }

    public T1 Item1 { get; }

    public T2 Item2 { get; }

    int ITuple.Length => 2;

    object? ITuple.this[int index] => index switch
    {
        0 => Item1,
        1 => Item2,
        _ => throw new IndexOutOfRangeException(),
    };

    public override bool Equals([NotNullWhen(true)] object? obj) =>
        ((IStructure)this).Equals(obj, EqualityComparer<object>.Default);

    int IComparable.CompareTo(object obj) => ((IStructure)this).CompareTo(obj, Comparer.Default);

    public override int GetHashCode() => HashCode.Combine(Item1, Item2);

    public override string ToString() => TupleItems.ToString(this);
}
