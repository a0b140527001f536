namespace System.Globalization;

/// <summary>Bytes whose order is the linguistic order of a string.</summary>
public sealed class SortKey
{
    private readonly byte[] _key;

    internal SortKey(string text, byte[] key)
    {
        OriginalString = text;
        _key = key;
    }

    public string OriginalString { get; }

    public byte[] KeyData => [.. _key];

    public static int Compare(SortKey sortkey1, SortKey sortkey2)
    {
        Require.NotNull(sortkey1, nameof(sortkey1));
        Require.NotNull(sortkey2, nameof(sortkey2));
        return Math.Sign(sortkey1._key.SequenceCompareTo(sortkey2._key));
    }

    public override bool Equals([NotNullWhen(true)] object? value) =>
        value is SortKey other && Compare(this, other) == 0;

    public override int GetHashCode() => Ordinal.Hash(MemoryMarshal.Cast<byte, char>(_key.AsSpan()));

    public override string ToString() => "SortKey - " + OriginalString;
}
