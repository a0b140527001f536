namespace System.Globalization;

/// <summary>Compares and searches text as a culture does.</summary>
public sealed partial class CompareInfo
{
    private const CompareOptions Linguistic = CompareOptions.IgnoreCase | CompareOptions.IgnoreNonSpace
        | CompareOptions.IgnoreSymbols | CompareOptions.IgnoreKanaType | CompareOptions.IgnoreWidth
        | CompareOptions.NumericOrdering;

    private readonly Collator[] _collators = new Collator[(int)Linguistic + 1];

    internal CompareInfo(string name) => Name = name;

    public string Name { get; }

    public int LCID => new CultureInfo(Name).LCID;

    internal static CompareInfo Invariant => field ??= new CompareInfo("");

    internal static CompareInfo Current => CultureInfo.Chosen?.CompareInfo ?? Invariant;

    public static CompareInfo GetCompareInfo(string name) => CultureInfo.GetCultureInfo(name).CompareInfo;

    public static CompareInfo GetCompareInfo(int culture) => CultureInfo.GetCultureInfo(culture).CompareInfo;

    public static bool IsSortable(char ch) => IsSortable(new ReadOnlySpan<char>(in ch));

    public static bool IsSortable(string text) => IsSortable(Require.Text(text, nameof(text)));

    public static bool IsSortable(Rune value) =>
        Rune.GetUnicodeCategory(value) is not (UnicodeCategory.OtherNotAssigned or UnicodeCategory.PrivateUse);

    public static bool IsSortable(ReadOnlySpan<char> text)
    {
        for (int length; !text.IsEmpty; text = text.Slice(length))
        {
            if (Rune.DecodeFromUtf16(text, out Rune rune, out length) != Buffers.OperationStatus.Done
                || !IsSortable(rune))
                return false;
            if (length == text.Length)
                return true;
        }

        return false;
    }

    public int Compare(string? string1, string? string2) => Compare(string1, string2, CompareOptions.None);

    public int Compare(string? string1, string? string2, CompareOptions options) =>
        string1 is null || string2 is null
            ? string.CompareNulls(string1, string2)
            : Compare(string1.Text, string2.Text, options);

    public int Compare(string? string1, int offset1, string? string2, int offset2) =>
        Compare(string1, offset1, string2, offset2, CompareOptions.None);

    public int Compare(string? string1, int offset1, string? string2, int offset2, CompareOptions options) =>
        Compare(string1?.Substring(offset1), string2?.Substring(offset2), options);

    public int Compare(string? string1, int offset1, int length1, string? string2, int offset2, int length2) =>
        Compare(string1, offset1, length1, string2, offset2, length2, CompareOptions.None);

    public int Compare(
        string? string1, int offset1, int length1, string? string2, int offset2, int length2, CompareOptions options) =>
        Compare(string1?.Substring(offset1, length1), string2?.Substring(offset2, length2), options);

    public int Compare(
        ReadOnlySpan<char> string1, ReadOnlySpan<char> string2, CompareOptions options = CompareOptions.None) =>
        options switch
    {
        CompareOptions.Ordinal => Ordinal.Compare(string1, string2),
        CompareOptions.OrdinalIgnoreCase => Ordinal.CompareIgnoringCase(string1, string2),
        _ => CollatorFor(options).Compare(string1, string2),
    };

    public int GetHashCode(string source, CompareOptions options) =>
        GetHashCode(Require.Text(source, nameof(source)), options);

    public int GetHashCode(ReadOnlySpan<char> source, CompareOptions options) => options switch
    {
        CompareOptions.Ordinal => Ordinal.Hash(source),
        CompareOptions.OrdinalIgnoreCase => Ordinal.HashIgnoringCase(source),
        _ => Ordinal.Hash(MemoryMarshal.Cast<byte, char>(CollatorFor(options).KeyOf(source).AsSpan())),
    };

    public SortKey GetSortKey(string source) => GetSortKey(source, CompareOptions.None);

    public SortKey GetSortKey(string source, CompareOptions options) =>
        new(source, CollatorFor(options).KeyOf(Require.Text(source, nameof(source))));

    public int GetSortKeyLength(ReadOnlySpan<char> source, CompareOptions options = CompareOptions.None) =>
        CollatorFor(options).KeyOf(source).Length;

    public int GetSortKey(
        ReadOnlySpan<char> source, Span<byte> destination, CompareOptions options = CompareOptions.None)
    {
        byte[] key = CollatorFor(options).KeyOf(source);
        key.CopyTo(destination);
        return key.Length;
    }

    public override bool Equals([NotNullWhen(true)] object? value) => value is CompareInfo other && Name == other.Name;

    public override int GetHashCode() => Name.GetHashCode();

    public override string ToString() => "CompareInfo - " + Name;

    /// <summary>The rules that a comparison stands for, and the options to use with them.</summary>
    internal static CompareInfo For(StringComparison comparisonType, out CompareOptions options)
    {
        options = comparisonType switch
        {
            StringComparison.CurrentCulture or StringComparison.InvariantCulture => CompareOptions.None,
            StringComparison.CurrentCultureIgnoreCase or StringComparison.InvariantCultureIgnoreCase =>
                CompareOptions.IgnoreCase,
            StringComparison.Ordinal => CompareOptions.Ordinal,
            StringComparison.OrdinalIgnoreCase => CompareOptions.OrdinalIgnoreCase,
            _ => throw Errors.UnknownOption(nameof(comparisonType)),
        };
        return comparisonType <= StringComparison.CurrentCultureIgnoreCase ? Current : Invariant;
    }

    internal static CompareInfo For(CultureInfo culture) => culture?.CompareInfo ?? Current;

    internal static CompareOptions CaseOption(bool ignoreCase) =>
        ignoreCase ? CompareOptions.IgnoreCase : CompareOptions.None;

    internal Collator CollatorFor(CompareOptions options)
    {
        options &= ~CompareOptions.StringSort;
        return (uint)options < _collators.Length
            ? _collators[(int)options] ??= new Collator(Name, options)
            : throw Errors.UnknownOption(nameof(options));
    }
}
