namespace System;

/// <summary>A tuple of eight or more items.</summary>
public class Tuple<T1, T2, T3, T4, T5, T6, T7, TRest> : IComparable, ITuple, IStructure where TRest : notnull
{
    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
        Item7 = item7;
        Rest = rest;
    }

    public T1 Item1 { get; }

    public T2 Item2 { get; }

    public T3 Item3 { get; }

    public T4 Item4 { get; }

    public T5 Item5 { get; }

    public T6 Item6 { get; }

    public T7 Item7 { get; }

    public TRest Rest { get; }

    int ITuple.Length => 7 + ((ITuple)Rest).Length;

    object? ITuple.this[int index] => index switch
    {
        0 => Item1,
        1 => Item2,
        2 => Item3,
        3 => Item4,
        4 => Item5,
        5 => Item6,
        6 => Item7,
        _ => ((ITuple)Rest)[index - 7],
    };

    public override bool Equals([NotNullWhen(true)] object? obj) =>
        ((IStructure)this).Equals(obj, EqualityComparer<object>.Default);

    int IComparable.CompareTo(object obj) => ((IStructure)this).CompareTo(obj, Comparer.Default);

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7, Rest);

    public override string ToString() => TupleItems.ToString(this);
}
