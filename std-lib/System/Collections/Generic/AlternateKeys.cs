namespace System.Collections.Generic;

/// <summary>Finds the comparer that relates stand-ins, such as spans, to the keys of a collection.</summary>
internal static class AlternateKeys
{
    /// <summary>Null if there is none.</summary>
    public static IAlternateEqualityComparer<TAlternate, TKey> For<TAlternate, TKey>(IEqualityComparer<TKey> comparer)
        where TAlternate : allows ref struct =>
        comparer as IAlternateEqualityComparer<TAlternate, TKey>
        ?? (comparer == EqualityComparer<string>.Default
            ? new OrdinalText() as IAlternateEqualityComparer<TAlternate, TKey>
            : null);

    private sealed class OrdinalText : IAlternateEqualityComparer<ReadOnlySpan<char>, string>
    {
        public string Create(ReadOnlySpan<char> alternate) => alternate.ToString();

        public bool Equals(ReadOnlySpan<char> alternate, string other) =>
            other != null && alternate.SequenceEqual(other);

        public int GetHashCode(ReadOnlySpan<char> alternate) => string.GetHashCode(alternate);
    }
}
