namespace System.Globalization;

/// <summary>Makes comparers of strings from the rules of a culture.</summary>
public static class GlobalizationExtensions
{
    public static StringComparer GetStringComparer(this CompareInfo compareInfo, CompareOptions options)
    {
        Require.NotNull(compareInfo, nameof(compareInfo));
        return StringComparer.For(compareInfo, options);
    }
}
