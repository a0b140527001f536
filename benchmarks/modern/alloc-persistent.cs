// Stresses short-lived allocation: a persistent leftist heap and immutable lists made of records.
// large: 1300
using System;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 2;
var random = new Random(7);
long checksum = 0;
for (int round = 0; round < rounds; round++)
{
    Heap heap = null;
    for (int i = 0; i < 2000; i++)
        heap = Heap.Merge(heap, new Heap(random.Next(100_000), 1, null, null));

    Link<int> sorted = null;
    for (; heap is not null; heap = Heap.Merge(heap.Left, heap.Right))
        sorted = new(heap.Key, sorted);

    int shift = round % 7;
    var pairs = sorted.Map(key => (Key: key, Bucket: key >> shift)).Filter(pair => pair.Bucket % 3 != 0);
    for (; pairs is not null; pairs = pairs.Tail)
        checksum = (checksum * 31 + pairs.Head.Key) % 1_000_000_007;
}
Console.WriteLine(checksum);

sealed record Heap(int Key, int Rank, Heap Left, Heap Right)
{
    public static Heap Merge(Heap a, Heap b) => (a, b) switch
    {
        (null, _) => b,
        (_, null) => a,
        _ when a.Key <= b.Key => Make(a.Key, a.Left, Merge(a.Right, b)),
        _ => Make(b.Key, b.Left, Merge(a, b.Right)),
    };

    static Heap Make(int key, Heap a, Heap b) => (a?.Rank ?? 0) >= (b?.Rank ?? 0)
        ? new(key, (b?.Rank ?? 0) + 1, a, b)
        : new(key, (a?.Rank ?? 0) + 1, b, a);
}

sealed record Link<T>(T Head, Link<T> Tail)
{
    public Link<TResult> Map<TResult>(Func<T, TResult> map)
    {
        Link<TResult> reversed = null;
        for (var link = this; link is not null; link = link.Tail)
            reversed = new(map(link.Head), reversed);
        return reversed;
    }

    public Link<T> Filter(Predicate<T> keeps)
    {
        Link<T> reversed = null;
        for (var link = this; link is not null; link = link.Tail)
        {
            if (keeps(link.Head))
                reversed = link with { Tail = reversed };
        }
        return reversed;
    }
}
