namespace System;

/// <summary>Equality, order and hashing of strings.</summary>
public sealed partial class String
{
    public static bool operator ==(string? a, string? b) => Equals(a, b);

    public static bool operator !=(string? a, string? b) => !Equals(a, b);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Equals(string? a, string? b) =>
        ReferenceEquals(a, b) || ((object)a != null && (object)b != null && a.Length == b.Length && HaveSameText(a, b));

    public static bool Equals(string? a, string? b, StringComparison comparisonType) =>
        a is null || b is null ? Compare(a, b, comparisonType) == 0 : a.Text.Equals(b.Text, comparisonType);

    public bool Equals([NotNullWhen(true)] string? value) => Equals(this, value);

    public override bool Equals([NotNullWhen(true)] object? obj) => Equals(this, obj as string);

    public bool Equals([NotNullWhen(true)] string? value, StringComparison comparisonType) =>
        Equals(this, value, comparisonType);

    public int CompareTo(string? strB) => Compare(this, strB);

    public int CompareTo(object? value) => value == null ? 1 : Compare(this, Require.Comparand<string>(value));

    public static int Compare(string? strA, string? strB) => CompareInfo.Current.Compare(strA, strB);

    public static int Compare(string? strA, string? strB, bool ignoreCase) => Compare(strA, strB, ignoreCase, null);

    public static int Compare(string? strA, string? strB, bool ignoreCase, CultureInfo? culture) =>
        Compare(strA, strB, culture, CompareInfo.CaseOption(ignoreCase));

    public static int Compare(string? strA, string? strB, CultureInfo? culture, CompareOptions options) =>
        CompareInfo.For(culture).Compare(strA, strB, options);

    public static int Compare(string? strA, string? strB, StringComparison comparisonType) =>
        comparisonType == StringComparison.Ordinal
            ? CompareOrdinal(strA, strB)
            : CompareInfo.For(comparisonType, out CompareOptions options).Compare(strA, strB, options);

    public static int Compare(string? strA, int indexA, string? strB, int indexB, int length) =>
        Compare(strA, indexA, strB, indexB, length, false);

    public static int Compare(string? strA, int indexA, string? strB, int indexB, int length, bool ignoreCase) =>
        Compare(strA, indexA, strB, indexB, length, ignoreCase, null);

    public static int Compare(
        string? strA, int indexA, string? strB, int indexB, int length, bool ignoreCase, CultureInfo? culture) =>
        Compare(strA, indexA, strB, indexB, length, culture, CompareInfo.CaseOption(ignoreCase));

    public static int Compare(
        string? strA, int indexA, string? strB, int indexB, int length, CultureInfo? culture, CompareOptions options) =>
        strA is null || strB is null
            ? CompareNulls(strA, strB)
            : CompareInfo.For(culture).Compare(strA.UpTo(indexA, length), strB.UpTo(indexB, length), options);

    public static int Compare(
        string? strA, int indexA, string? strB, int indexB, int length, StringComparison comparisonType) =>
        strA is null || strB is null
            ? CompareNulls(strA, strB)
            : strA.UpTo(indexA, length).CompareTo(strB.UpTo(indexB, length), comparisonType);

    public static int CompareOrdinal(string? strA, string? strB) =>
        strA is null || strB is null ? CompareNulls(strA, strB) : Ordinal.CompareStrings(strA, strB);

    public static int CompareOrdinal(string? strA, int indexA, string? strB, int indexB, int length) =>
        Compare(strA, indexA, strB, indexB, length, StringComparison.Ordinal);

    public override int GetHashCode() => Ordinal.Hash(Text);

    public static int GetHashCode(ReadOnlySpan<char> value) => Ordinal.Hash(value);

    public int GetHashCode(StringComparison comparisonType) => GetHashCode(Text, comparisonType);

    public static int GetHashCode(ReadOnlySpan<char> value, StringComparison comparisonType) =>
        CompareInfo.For(comparisonType, out CompareOptions options).GetHashCode(value, options);

    internal static int CompareNulls(string a, string b) => (a is null ? 0 : 1) - (b is null ? 0 : 1);

    private ReadOnlySpan<char> UpTo(int start, int length) => Text.Slice(start, Math.Min(length, Length - start));

    /// <summary>Compares two strings of one length, two units at a time: the terminator pads an odd length.</summary>
    private static bool HaveSameText(string a, string b)
    {
        if (a.Length >= 32)
            return Buffer.AreBytesEqual(
                ref Unsafe.As<char, byte>(ref a._firstChar),
                ref Unsafe.As<char, byte>(ref b._firstChar),
                (nuint)a.Length * 2);

        for (int i = 0; i < a.Length; i += 2)
        {
            if (Unsafe.As<char, uint>(
                ref Unsafe.Add(ref a._firstChar, i)) != Unsafe.As<char, uint>(ref Unsafe.Add(ref b._firstChar, i)))
                return false;
        }

        return true;
    }
}
