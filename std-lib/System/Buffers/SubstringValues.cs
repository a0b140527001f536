namespace System.Buffers;

/// <summary>Strings to search for within text.</summary>
internal sealed class SubstringValues(string[] values, StringComparison comparison)
    : SearchValues<string>(values, StringComparer.FromComparison(comparison))
{
    private readonly string[] _values = values;

    public int IndexIn(ReadOnlySpan<char> text)
    {
        for (int start = 0; start <= text.Length; start++)
        {
            foreach (string value in _values)
            {
                if (text[start..].StartsWith(value, comparison))
                    return start;
            }
        }

        return -1;
    }
}
