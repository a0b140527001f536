using System.Collections.Concurrent;
namespace System.Text.Json.Serialization;

/// <summary>Puts what has been read into a collection of any kind that can be added to.</summary>
internal static class CollectionFiller
{
    public static object Fill<TItem>(Type type, IEnumerable<TItem> items)
    {
        object collection =
            !type.IsAbstract && type.GetConstructor([]) != null ? Activator.CreateInstance(type) : throw Refusal(type);
        AddAll(collection, items);
        return collection;
    }

    public static void AddAll<TItem>(object collection, IEnumerable<TItem> items)
    {
        Action<TItem> add = collection switch
        {
            IDictionary { IsReadOnly: false } pairs => item => pairs[Part(item, "Key")] = Part(item, "Value"),
            ICollection<TItem> { IsReadOnly: false } typed => typed.Add,
            IList { IsReadOnly: false } list => item => list.Add(item),
            IProducerConsumerCollection<TItem> shared => item => shared.TryAdd(item),
            Queue<TItem> queue => queue.Enqueue,
            Stack<TItem> stack => stack.Push,
            Queue queue => item => queue.Enqueue(item),
            Stack stack => item => stack.Push(item),
            _ => throw Refusal(collection.GetType()),
        };
        foreach (TItem item in items)
            add(item);
    }

    private static object Part(object pair, string name) => pair.GetType().GetProperty(name).GetValue(pair);

    private static Exception Refusal(Type type) =>
        new NotSupportedException($"A {type} cannot be made and filled from JSON.");
}
