namespace System;

/// <summary>Searches within strings.</summary>
public sealed partial class String
{
    public bool Contains(char value) => IndexOf(value) >= 0;

    public bool Contains(char value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;

    public bool Contains(string value) => Search.IndexOfSequence(Text, Require.Text(value, nameof(value))) >= 0;

    public bool Contains(string value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;

    public bool StartsWith(char value) => Length > 0 && _firstChar == value;

    public bool StartsWith(string value) => StartsWith(value, false, null);

    public bool StartsWith(string value, StringComparison comparisonType) =>
        Text.StartsWith(Require.Text(value, nameof(value)), comparisonType);

    public bool StartsWith(string value, bool ignoreCase, CultureInfo? culture) =>
        CompareInfo.For(culture).IsPrefix(Text, Require.Text(value, nameof(value)), CompareInfo.CaseOption(ignoreCase));

    public bool EndsWith(char value) => Length > 0 && this[Length - 1] == value;

    public bool EndsWith(string value) => EndsWith(value, false, null);

    public bool EndsWith(string value, StringComparison comparisonType) =>
        Text.EndsWith(Require.Text(value, nameof(value)), comparisonType);

    public bool EndsWith(string value, bool ignoreCase, CultureInfo? culture) =>
        CompareInfo.For(culture).IsSuffix(Text, Require.Text(value, nameof(value)), CompareInfo.CaseOption(ignoreCase));

    public int IndexOf(char value) => Search.IndexOf(Text, value);

    public int IndexOf(char value, int startIndex) => IndexOf(value, startIndex, Length - startIndex);

    public int IndexOf(char value, int startIndex, int count) =>
        Search.Offset(Search.IndexOf(Part(startIndex, count), value), startIndex);

    public int IndexOf(char value, StringComparison comparisonType) =>
        Text.IndexOf(new ReadOnlySpan<char>(in value), comparisonType);

    public int IndexOf(string value) => IndexOf(value, StringComparison.CurrentCulture);

    public int IndexOf(string value, int startIndex) => IndexOf(value, startIndex, Length - startIndex);

    public int IndexOf(string value, int startIndex, int count) =>
        IndexOf(value, startIndex, count, StringComparison.CurrentCulture);

    public int IndexOf(string value, StringComparison comparisonType) => IndexOf(value, 0, Length, comparisonType);

    public int IndexOf(string value, int startIndex, StringComparison comparisonType) =>
        IndexOf(value, startIndex, Length - startIndex, comparisonType);

    public int IndexOf(string value, int startIndex, int count, StringComparison comparisonType) =>
        Search.Offset(Part(startIndex, count).IndexOf(Require.Text(value, nameof(value)), comparisonType), startIndex);

    public int IndexOfAny(char[] anyOf) => IndexOfAny(anyOf, 0);

    public int IndexOfAny(char[] anyOf, int startIndex) => IndexOfAny(anyOf, startIndex, Length - startIndex);

    public int IndexOfAny(char[] anyOf, int startIndex, int count)
    {
        Require.NotNull(anyOf, nameof(anyOf));
        return Search.Offset(Search.IndexOfMembership<char>(Part(startIndex, count), anyOf, true), startIndex);
    }

    public int LastIndexOf(char value) => Search.LastIndexOf(Text, value);

    public int LastIndexOf(char value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1);

    public int LastIndexOf(char value, int startIndex, int count) =>
        Search.Offset(Search.LastIndexOf(PartUpTo(startIndex, count, out int start), value), start);

    public int LastIndexOf(string value) => LastIndexOf(value, StringComparison.CurrentCulture);

    public int LastIndexOf(string value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1);

    public int LastIndexOf(string value, int startIndex, int count) =>
        LastIndexOf(value, startIndex, count, StringComparison.CurrentCulture);

    public int LastIndexOf(string value, StringComparison comparisonType) =>
        LastIndexOf(value, Length - 1, Length, comparisonType);

    public int LastIndexOf(string value, int startIndex, StringComparison comparisonType) =>
        LastIndexOf(value, startIndex, startIndex + 1, comparisonType);

    public int LastIndexOf(string value, int startIndex, int count, StringComparison comparisonType) =>
        CompareInfo.For(comparisonType, out CompareOptions options).LastIndexOf(
            this, value, startIndex, count, options);

    public int LastIndexOfAny(char[] anyOf) => LastIndexOfAny(anyOf, Length - 1);

    public int LastIndexOfAny(char[] anyOf, int startIndex) => LastIndexOfAny(anyOf, startIndex, startIndex + 1);

    public int LastIndexOfAny(char[] anyOf, int startIndex, int count)
    {
        Require.NotNull(anyOf, nameof(anyOf));
        return Search.Offset(
            Search.LastIndexOfMembership<char>(PartUpTo(startIndex, count, out int start), anyOf, true), start);
    }

    internal ReadOnlySpan<char> Part(int startIndex, int count)
    {
        Require.Range(startIndex, count, Length);
        return new ReadOnlySpan<char>(ref Unsafe.Add(ref _firstChar, startIndex), count);
    }

    // A search for a string, unlike one for a character, may start one past the end.
    internal ReadOnlySpan<char> PartEndingAt(int last, int count, out int start) =>
        last == Length
            ? PartUpTo(last - 1, count > 0 ? count - 1 : count, out start)
            : PartUpTo(last, count, out start);

    private ReadOnlySpan<char> PartUpTo(int last, int count, out int start)
    {
        start = Length == 0 ? 0 : Require.BackwardRange(last, count, Length);
        return Length == 0 ? default : Text.Slice(start, count);
    }
}
