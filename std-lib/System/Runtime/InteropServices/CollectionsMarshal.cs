namespace System.Runtime.InteropServices;

/// <summary>Reaches the storage of collections.</summary>
public static class CollectionsMarshal
{
    public static Span<T> AsSpan<T>(List<T>? list) => list == null ? default : list.Elements;

    public static void SetCount<T>(List<T> list, int count)
    {
        Require.NotNegative(count, nameof(count));
        list.SetCount(count);
    }

    public static ref TValue GetValueRefOrNullRef<TKey, TValue>(Dictionary<TKey, TValue> dictionary, TKey key)
        where TKey : notnull =>
        ref dictionary.Find(key);

    public static ref TValue GetValueRefOrNullRef<TKey, TValue, TAlternateKey>(
        Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> dictionary, TAlternateKey key) where TKey : notnull
        where TAlternateKey : notnull, allows ref struct => ref dictionary.Dictionary.Find(dictionary.KeyOf(key));

    public static ref TValue? GetValueRefOrAddDefault<TKey, TValue>(
        Dictionary<TKey, TValue> dictionary, TKey key, out bool exists) where TKey : notnull =>
        ref dictionary.FindOrAdd(key, out exists);

    public static ref TValue? GetValueRefOrAddDefault<TKey, TValue, TAlternateKey>(
        Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> dictionary, TAlternateKey key, out bool exists)
        where TKey : notnull where TAlternateKey : notnull, allows ref struct =>
        ref dictionary.Dictionary.FindOrAdd(dictionary.KeyOf(key), out exists);
}
