namespace System;

/// <summary>A tuple of four items.</summary>
public class Tuple<T1, T2, T3, T4> : IComparable, ITuple, IStructure
{
    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
    }

    public T1 Item1 { get; }

    public T2 Item2 { get; }

    public T3 Item3 { get; }

    public T4 Item4 { get; }

    int ITuple.Length => 4;

    object? ITuple.this[int index] => index switch
    {
        0 => Item1,
        1 => Item2,
        2 => Item3,
        3 => Item4,
        _ => throw new IndexOutOfRangeException(),
    };

    public override bool Equals([NotNullWhen(true)] object? obj) =>
        ((IStructure)this).Equals(obj, EqualityComparer<object>.Default);

    int IComparable.CompareTo(object obj) => ((IStructure)this).CompareTo(obj, Comparer.Default);

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4);

    public override string ToString() => TupleItems.ToString(this);
}
