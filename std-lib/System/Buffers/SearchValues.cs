namespace System.Buffers;

/// <summary>Creates sets of values to search for.</summary>
public static class SearchValues
{
    public static SearchValues<char> Create(params ReadOnlySpan<char> values) => new(values);

    public static SearchValues<byte> Create(params ReadOnlySpan<byte> values) => new(values);

    public static SearchValues<string> Create(ReadOnlySpan<string> values, StringComparison comparisonType) =>
        comparisonType is StringComparison.Ordinal or StringComparison.OrdinalIgnoreCase
            ? new SubstringValues(values.ToArray(), comparisonType)
            : throw Errors.UnknownOption(nameof(comparisonType));
}
