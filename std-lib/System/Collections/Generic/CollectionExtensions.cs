using System.Collections.ObjectModel;

namespace System.Collections.Generic;

/// <summary>Conveniences for dictionaries and lists.</summary>
public static class CollectionExtensions
{
    public static TValue? GetValueOrDefault<TKey, TValue>(
        this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key) =>
        dictionary.GetValueOrDefault(key, default);

    public static TValue GetValueOrDefault<TKey, TValue>(
        this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key, TValue defaultValue)
    {
        Require.NotNull(dictionary, nameof(dictionary));
        return dictionary.TryGetValue(key, out TValue value) ? value : defaultValue;
    }

    public static bool TryAdd<TKey, TValue>(this IDictionary<TKey, TValue> dictionary, TKey key, TValue value)
    {
        Require.NotNull(dictionary, nameof(dictionary));
        if (dictionary.ContainsKey(key))
            return false;

        dictionary.Add(key, value);
        return true;
    }

    public static bool Remove<TKey, TValue>(
        this IDictionary<TKey, TValue> dictionary, TKey key, [MaybeNullWhen(false)] out TValue value)
    {
        Require.NotNull(dictionary, nameof(dictionary));
        return dictionary.TryGetValue(key, out value) && dictionary.Remove(key);
    }

    public static ReadOnlyCollection<T> AsReadOnly<T>(this IList<T> list) => new(list);

    public static ReadOnlyDictionary<TKey, TValue> AsReadOnly<TKey, TValue>(
        this IDictionary<TKey, TValue> dictionary) where TKey : notnull =>
        new(dictionary);

    public static void InsertRange<T>(this List<T> list, int index, params ReadOnlySpan<T> source)
    {
        Require.NotNull(list, nameof(list));
        list.InsertRange(index, source.ToArray());
    }

    public static ReadOnlySet<T> AsReadOnly<T>(this ISet<T> set) => new(set);

    public static void AddRange<T>(this List<T> list, params ReadOnlySpan<T> source)
    {
        Require.NotNull(list, nameof(list));
        if (!source.IsEmpty)
            source.CopyTo(list.OpenGap(list.Count, source.Length));
    }

    public static void CopyTo<T>(this List<T> list, Span<T> destination)
    {
        Require.NotNull(list, nameof(list));
        list.Elements.CopyTo(destination);
    }
}
