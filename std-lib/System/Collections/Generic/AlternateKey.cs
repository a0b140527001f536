namespace System.Collections.Generic;

/// <summary>Makes the key that a stand-in means, so that a collection can look it up as usual.</summary>
internal static class AlternateKey<TAlternate, TKey> where TAlternate : allows ref struct
{
    public static void RequireSupport(IEqualityComparer<TKey> comparer)
    {
        if (comparer is not IAlternateEqualityComparer<TAlternate, TKey>
            && !(typeof(TAlternate) == typeof(ReadOnlySpan<char>) && typeof(TKey) == typeof(string)))
            throw new InvalidOperationException("The comparer does not know that type of key.");
    }

    public static TKey Create(IEqualityComparer<TKey> comparer, TAlternate alternate) =>
        comparer is IAlternateEqualityComparer<TAlternate, TKey> converter
            ? converter.Create(alternate)
            : (TKey)(object)Unsafe.As<TAlternate, ReadOnlySpan<char>>(ref alternate).ToString();
}
