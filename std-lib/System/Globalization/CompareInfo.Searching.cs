namespace System.Globalization;

/// <summary>Searches text as a culture does.</summary>
public sealed partial class CompareInfo
{
    public bool IsPrefix(string source, string prefix) => IsPrefix(source, prefix, CompareOptions.None);

    public bool IsPrefix(string source, string prefix, CompareOptions options) =>
        IsPrefix(Require.Text(source, nameof(source)), Require.Text(prefix, nameof(prefix)), options);

    public bool IsPrefix(
        ReadOnlySpan<char> source, ReadOnlySpan<char> prefix, CompareOptions options = CompareOptions.None) =>
        IsPrefix(source, prefix, options, out _);

    public bool IsPrefix(
        ReadOnlySpan<char> source, ReadOnlySpan<char> prefix, CompareOptions options, out int matchLength)
    {
        int length = IsOrdinal(options)
            ? Ordinal.StartsWith(source, prefix, options == CompareOptions.OrdinalIgnoreCase) ? prefix.Length : -1
            : Searcher(options).PrefixLength(source, prefix);
        matchLength = Math.Max(length, 0);
        return length >= 0;
    }

    public bool IsSuffix(string source, string suffix) => IsSuffix(source, suffix, CompareOptions.None);

    public bool IsSuffix(string source, string suffix, CompareOptions options) =>
        IsSuffix(Require.Text(source, nameof(source)), Require.Text(suffix, nameof(suffix)), options);

    public bool IsSuffix(
        ReadOnlySpan<char> source, ReadOnlySpan<char> suffix, CompareOptions options = CompareOptions.None) =>
        IsSuffix(source, suffix, options, out _);

    public bool IsSuffix(
        ReadOnlySpan<char> source, ReadOnlySpan<char> suffix, CompareOptions options, out int matchLength)
    {
        int length = IsOrdinal(options)
            ? Ordinal.EndsWith(source, suffix, options == CompareOptions.OrdinalIgnoreCase) ? suffix.Length : -1
            : Searcher(options).SuffixLength(source, suffix);
        matchLength = Math.Max(length, 0);
        return length >= 0;
    }

    public int IndexOf(string source, char value) => IndexOf(source, value, CompareOptions.None);

    public int IndexOf(string source, char value, int startIndex) =>
        IndexOf(source, value, startIndex, CompareOptions.None);

    public int IndexOf(string source, char value, int startIndex, int count) =>
        IndexOf(source, value, startIndex, count, CompareOptions.None);

    public int IndexOf(string source, char value, CompareOptions options) => IndexOf(source, value.ToString(), options);

    public int IndexOf(string source, char value, int startIndex, CompareOptions options) =>
        IndexOf(source, value.ToString(), startIndex, options);

    public int IndexOf(string source, char value, int startIndex, int count, CompareOptions options) =>
        IndexOf(source, value.ToString(), startIndex, count, options);

    public int IndexOf(string source, string value) => IndexOf(source, value, CompareOptions.None);

    public int IndexOf(string source, string value, int startIndex) =>
        IndexOf(source, value, startIndex, CompareOptions.None);

    public int IndexOf(string source, string value, int startIndex, int count) =>
        IndexOf(source, value, startIndex, count, CompareOptions.None);

    public int IndexOf(string source, string value, CompareOptions options) =>
        IndexOf(Require.Text(source, nameof(source)), Require.Text(value, nameof(value)), options);

    public int IndexOf(string source, string value, int startIndex, CompareOptions options) =>
        IndexOf(source, value, startIndex, source.AsSpan().Length - startIndex, options);

    public int IndexOf(string source, string value, int startIndex, int count, CompareOptions options)
    {
        Require.NotNull(source, nameof(source));
        ReadOnlySpan<char> part = source.Part(startIndex, count);
        return Search.Offset(IndexOf(part, Require.Text(value, nameof(value)), options), startIndex);
    }

    public int IndexOf(ReadOnlySpan<char> source, Rune value, CompareOptions options = CompareOptions.None) =>
        IndexOf(source, value.ToString(), options);

    public int IndexOf(
        ReadOnlySpan<char> source, ReadOnlySpan<char> value, CompareOptions options = CompareOptions.None) =>
        IndexOf(source, value, options, out _);

    public int IndexOf(ReadOnlySpan<char> source, ReadOnlySpan<char> value, CompareOptions options, out int matchLength)
    {
        int length = value.Length;
        int found = IsOrdinal(options)
            ? Ordinal.IndexOf(source, value, options == CompareOptions.OrdinalIgnoreCase)
            : Searcher(options).Find(source, value, isLast: false, out length);
        matchLength = found < 0 ? 0 : length;
        return found;
    }

    public int LastIndexOf(string source, char value) => LastIndexOf(source, value, CompareOptions.None);

    public int LastIndexOf(string source, char value, int startIndex) =>
        LastIndexOf(source, value, startIndex, CompareOptions.None);

    public int LastIndexOf(string source, char value, int startIndex, int count) =>
        LastIndexOf(source, value, startIndex, count, CompareOptions.None);

    public int LastIndexOf(string source, char value, CompareOptions options) =>
        LastIndexOf(source, value.ToString(), options);

    public int LastIndexOf(string source, char value, int startIndex, CompareOptions options) =>
        LastIndexOf(source, value.ToString(), startIndex, options);

    public int LastIndexOf(string source, char value, int startIndex, int count, CompareOptions options) =>
        LastIndexOf(source, value.ToString(), startIndex, count, options);

    public int LastIndexOf(string source, string value) => LastIndexOf(source, value, CompareOptions.None);

    public int LastIndexOf(string source, string value, int startIndex) =>
        LastIndexOf(source, value, startIndex, CompareOptions.None);

    public int LastIndexOf(string source, string value, int startIndex, int count) =>
        LastIndexOf(source, value, startIndex, count, CompareOptions.None);

    public int LastIndexOf(string source, string value, CompareOptions options) =>
        LastIndexOf(Require.Text(source, nameof(source)), Require.Text(value, nameof(value)), options);

    public int LastIndexOf(string source, string value, int startIndex, CompareOptions options) =>
        LastIndexOf(source, value, startIndex, startIndex + 1, options);

    public int LastIndexOf(string source, string value, int startIndex, int count, CompareOptions options)
    {
        Require.NotNull(source, nameof(source));
        ReadOnlySpan<char> part = source.PartEndingAt(startIndex, count, out int start);
        return Search.Offset(LastIndexOf(part, Require.Text(value, nameof(value)), options), start);
    }

    public int LastIndexOf(ReadOnlySpan<char> source, Rune value, CompareOptions options = CompareOptions.None) =>
        LastIndexOf(source, value.ToString(), options);

    public int LastIndexOf(
        ReadOnlySpan<char> source, ReadOnlySpan<char> value, CompareOptions options = CompareOptions.None) =>
        LastIndexOf(source, value, options, out _);

    public int LastIndexOf(
        ReadOnlySpan<char> source, ReadOnlySpan<char> value, CompareOptions options, out int matchLength)
    {
        int length = value.Length;
        int found = IsOrdinal(options)
            ? Ordinal.LastIndexOf(source, value, options == CompareOptions.OrdinalIgnoreCase)
            : Searcher(options).Find(source, value, isLast: true, out length);
        matchLength = found < 0 ? 0 : length;
        return found;
    }

    private static bool IsOrdinal(CompareOptions options) =>
        options is CompareOptions.Ordinal or CompareOptions.OrdinalIgnoreCase;

    private Collator Searcher(CompareOptions options) =>
        (options & (CompareOptions.NumericOrdering | CompareOptions.StringSort)) == 0
            ? CollatorFor(options)
            : throw Errors.UnknownOption(nameof(options));
}
