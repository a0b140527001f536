// Stresses the collector with middle-aged objects: a large cache that evicts what was used least recently.
// large: 1000000
using System;
using System.Collections.Generic;

int requests = args.Length > 0 ? int.Parse(args[0]) : 5000;
var cache = new Cache<int, Page>(Math.Min(requests / 8, 200_000));
var random = new Random(11);
long bytes = 0;
for (int i = 0; i < requests; i++)
{
    int id = random.Next(1 + random.Next(900_000));
    Page page = cache.GetOrAdd(id, static id => new Page($"/page/{id}", new byte[16 + id % 100], [id, id + 1]));
    page.Links[0] = i;
    bytes += page.Body.Length + page.Address.Length;
}
Console.WriteLine($"{bytes} {cache.Misses}");

record Page(string Address, byte[] Body, List<int> Links);

class Cache<TKey, TValue>(int capacity)
{
    readonly Dictionary<TKey, LinkedListNode<(TKey Key, TValue Value)>> nodes = [];
    readonly LinkedList<(TKey Key, TValue Value)> byAge = new();

    public int Misses { get; private set; }

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> make)
    {
        if (nodes.TryGetValue(key, out var node))
        {
            byAge.Remove(node);
            byAge.AddFirst(node);
            return node.Value.Value;
        }
        Misses++;
        if (nodes.Count == capacity)
        {
            nodes.Remove(byAge.Last.Value.Key);
            byAge.RemoveLast();
        }
        return (nodes[key] = byAge.AddFirst((key, make(key)))).Value.Value;
    }
}
