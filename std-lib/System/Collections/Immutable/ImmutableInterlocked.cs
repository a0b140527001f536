using System.Threading;

namespace System.Collections.Immutable;

/// <summary>
/// Edits a variable that holds an immutable collection, trying again whenever another thread came first.
/// </summary>
public static class ImmutableInterlocked
{
    public static bool Update<T>(ref T location, Func<T, T> transformer) where T : class?
    {
        Require.NotNull(transformer, nameof(transformer));
        while (true)
        {
            T seen = Volatile.Read(ref location);
            T wanted = transformer(seen);
            if (wanted == seen || Interlocked.CompareExchange(ref location, wanted, seen) == seen)
                return wanted != seen;
        }
    }

    public static bool Update<T, TArg>(ref T location, Func<T, TArg, T> transformer, TArg transformerArgument)
        where T : class? => Update(ref location, seen => transformer(seen, transformerArgument));

    public static bool Update<T>(
        ref ImmutableArray<T> location, Func<ImmutableArray<T>, ImmutableArray<T>> transformer) =>
        Update(ref ItemsOf(ref location), seen => transformer(new(seen)).Items);

    public static bool Update<T, TArg>(
        ref ImmutableArray<T> location, Func<ImmutableArray<T>, TArg, ImmutableArray<T>> transformer,
        TArg transformerArgument) => Update(ref location, seen => transformer(seen, transformerArgument));

    public static ImmutableArray<T> InterlockedExchange<T>(ref ImmutableArray<T> location, ImmutableArray<T> value) =>
        new(Interlocked.Exchange(ref ItemsOf(ref location), value.Items));

    public static ImmutableArray<T> InterlockedCompareExchange<T>(
        ref ImmutableArray<T> location, ImmutableArray<T> value, ImmutableArray<T> comparand) =>
        new(Interlocked.CompareExchange(ref ItemsOf(ref location), value.Items, comparand.Items));

    public static bool InterlockedInitialize<T>(ref ImmutableArray<T> location, ImmutableArray<T> value) =>
        InterlockedCompareExchange(ref location, value, default).IsDefault;

    public static TValue GetOrAdd<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location, TKey key, TValue value) where TKey : notnull =>
        AddOrUpdate(ref location, key, value, (_, present) => present);

    public static TValue GetOrAdd<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location, TKey key, Func<TKey, TValue> valueFactory)
        where TKey : notnull =>
        location.TryGetValue(key, out TValue value) ? value : GetOrAdd(ref location, key, valueFactory(key));

    public static TValue GetOrAdd<TKey, TValue, TArg>(
        ref ImmutableDictionary<TKey, TValue> location, TKey key, Func<TKey, TArg, TValue> valueFactory,
        TArg factoryArgument) where TKey : notnull =>
        GetOrAdd(ref location, key, absent => valueFactory(absent, factoryArgument));

    public static TValue AddOrUpdate<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location, TKey key, TValue addValue,
        Func<TKey, TValue, TValue> updateValueFactory) where TKey : notnull =>
        AddOrUpdate(ref location, key, _ => addValue, updateValueFactory);

    public static TValue AddOrUpdate<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location, TKey key, Func<TKey, TValue> addValueFactory,
        Func<TKey, TValue, TValue> updateValueFactory) where TKey : notnull
    {
        TValue value = default;
        Update(ref location, map =>
        {
            value = map.TryGetValue(key, out TValue present) ? updateValueFactory(key, present) : addValueFactory(key);
            return map.SetItem(key, value);
        });
        return value;
    }

    public static bool TryAdd<TKey, TValue>(ref ImmutableDictionary<TKey, TValue> location, TKey key, TValue value)
        where TKey : notnull =>
        Update(ref location, map => map.ContainsKey(key) ? map : map.Add(key, value));

    public static bool TryUpdate<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location, TKey key, TValue newValue, TValue comparisonValue)
        where TKey : notnull
    {
        bool matches = false;
        Update(ref location, map => (matches = map.Contains(key, comparisonValue)) ? map.SetItem(key, newValue) : map);
        return matches;
    }

    public static bool TryRemove<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location, TKey key, [MaybeNullWhen(false)] out TValue value)
        where TKey : notnull =>
        TryTake(
            ref location, map => map.TryGetValue(key, out TValue found) ? (map.Remove(key), found) : (map, default),
            out value);

    public static void Push<T>(ref ImmutableStack<T> location, T value) =>
        Update(ref location, stack => stack.Push(value));

    public static bool TryPop<T>(ref ImmutableStack<T> location, [MaybeNullWhen(false)] out T value) =>
        TryTake(ref location, stack => stack.IsEmpty ? (stack, default) : (stack.Pop(), stack.Peek()), out value);

    public static void Enqueue<T>(ref ImmutableQueue<T> location, T value) =>
        Update(ref location, queue => queue.Enqueue(value));

    public static bool TryDequeue<T>(ref ImmutableQueue<T> location, [MaybeNullWhen(false)] out T value) =>
        TryTake(ref location, queue => queue.IsEmpty ? (queue, default) : (queue.Dequeue(), queue.Peek()), out value);

    private static bool TryTake<TCollection, T>(
        ref TCollection location, Func<TCollection, (TCollection, T)> take, out T value) where TCollection : class
    {
        T taken = default;
        bool changed = Update(ref location, seen =>
        {
            (TCollection rest, taken) = take(seen);
            return rest;
        });
        value = taken;
        return changed;
    }

    private static ref T[] ItemsOf<T>(ref ImmutableArray<T> array) => ref Unsafe.AsRef(in array.Items);
}
