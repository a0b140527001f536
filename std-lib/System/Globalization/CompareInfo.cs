namespace System.Globalization;

/// <summary>Compares text as a culture does.</summary>
public sealed class CompareInfo
{
    internal CompareInfo()
    {
    }

    public int Compare(string string1, string string2) => string.Compare(string1, string2);

    public int Compare(string string1, string string2, CompareOptions options) =>
        string.Compare(Reduce(string1, options), Reduce(string2, options), ComparisonFor(options));

    public bool IsPrefix(string source, string prefix, CompareOptions options) =>
        Reduce(source, options).StartsWith(Reduce(prefix, options), ComparisonFor(options));

    public bool IsSuffix(string source, string suffix, CompareOptions options) =>
        Reduce(source, options).EndsWith(Reduce(suffix, options), ComparisonFor(options));

    private static StringComparison ComparisonFor(CompareOptions options) => options switch
    {
        CompareOptions.Ordinal => StringComparison.Ordinal,
        CompareOptions.OrdinalIgnoreCase => StringComparison.OrdinalIgnoreCase,
        _ when (options & CompareOptions.IgnoreCase) != 0 => StringComparison.InvariantCultureIgnoreCase,
        _ => StringComparison.InvariantCulture,
    };

    /// <summary>Takes out the accents and symbols that are to be ignored.</summary>
    private static string Reduce(string text, CompareOptions options) =>
        text == null || (options & (CompareOptions.IgnoreNonSpace | CompareOptions.IgnoreSymbols)) == 0
            ? text
            : new string(
                Array.FindAll(
                    text.Normalize(NormalizationForm.FormD).ToCharArray(),
                    c => char.IsLetterOrDigit(c)
                        || (options & (char.GetUnicodeCategory(c) == UnicodeCategory.NonSpacingMark
                            ? CompareOptions.IgnoreNonSpace
                            : CompareOptions.IgnoreSymbols)) == 0));
}
