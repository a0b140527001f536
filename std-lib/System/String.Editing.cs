namespace System;

/// <summary>Makes changed copies of strings.</summary>
public sealed partial class String
{
    public string Substring(int startIndex) => Substring(startIndex, Length - startIndex);

    public string Substring(int startIndex, int length)
    {
        Require.Range(startIndex, length, Length, nameof(startIndex), nameof(length));
        return Keep(new ReadOnlySpan<char>(ref Unsafe.Add(ref _firstChar, startIndex), length));
    }

    public string Insert(int startIndex, string value)
    {
        Require.NotNull(value, nameof(value));
        Require.Position(startIndex, Length, nameof(startIndex));
        return Concat(Text.Slice(0, startIndex), value.Text, Text.Slice(startIndex));
    }

    public string Remove(int startIndex) => Remove(startIndex, Length - startIndex);

    public string Remove(int startIndex, int count)
    {
        Require.Range(startIndex, count, Length);
        return Concat(Text.Slice(0, startIndex), Text.Slice(startIndex + count));
    }

    public string PadLeft(int totalWidth) => PadLeft(totalWidth, ' ');

    public string PadLeft(int totalWidth, char paddingChar) => Pad(totalWidth, paddingChar, totalWidth - Length);

    public string PadRight(int totalWidth) => PadRight(totalWidth, ' ');

    public string PadRight(int totalWidth, char paddingChar) => Pad(totalWidth, paddingChar, 0);

    public string Trim() => Keep(Text.Trim());

    public string Trim(char trimChar) => Keep(Text.Trim(trimChar));

    public string Trim(params char[]? trimChars) => Keep(Text.Trim(trimChars));

    public string TrimStart() => Keep(Text.TrimStart());

    public string TrimStart(char trimChar) => Keep(Text.TrimStart(trimChar));

    public string TrimStart(params char[]? trimChars) => Keep(Text.TrimStart(trimChars));

    public string TrimEnd() => Keep(Text.TrimEnd());

    public string TrimEnd(char trimChar) => Keep(Text.TrimEnd(trimChar));

    public string TrimEnd(params char[]? trimChars) => Keep(Text.TrimEnd(trimChars));

    public string ToUpper() => ToUpper(null);

    public string ToUpper(CultureInfo? culture) => (culture ?? CultureInfo.CurrentCulture).TextInfo.ToUpper(this);

    public string ToLower() => ToLower(null);

    public string ToLower(CultureInfo? culture) => (culture ?? CultureInfo.CurrentCulture).TextInfo.ToLower(this);

    public string ToUpperInvariant() => ToUpper(CultureInfo.InvariantCulture);

    public string ToLowerInvariant() => ToLower(CultureInfo.InvariantCulture);

    public string Replace(char oldChar, char newChar)
    {
        int first = IndexOf(oldChar);
        if (first < 0)
            return this;

        string result = Construct(Text);
        result.Units.Slice(first).Replace(oldChar, newChar);
        return result;
    }

    public string Replace(string oldValue, string? newValue) => Replace(oldValue, newValue, StringComparison.Ordinal);

    public string Replace(string oldValue, string? newValue, bool ignoreCase, CultureInfo? culture) =>
        Replace(oldValue, newValue, CompareInfo.For(culture), CompareInfo.CaseOption(ignoreCase));

    public string Replace(string oldValue, string? newValue, StringComparison comparisonType) =>
        Replace(oldValue, newValue, CompareInfo.For(comparisonType, out CompareOptions options), options);

    public string Normalize() => Normalize(NormalizationForm.FormC);

    public string Normalize(NormalizationForm normalizationForm) => Unicode.Normalize(this, normalizationForm);

    public bool IsNormalized() => this == Normalize();

    public bool IsNormalized(NormalizationForm normalizationForm) => this == Normalize(normalizationForm);

    public string ReplaceLineEndings() => ReplaceLineEndings(Environment.NewLine);

    public string ReplaceLineEndings(string replacementText)
    {
        Require.NotNull(replacementText, nameof(replacementText));
        return Join(replacementText, Replace("\r\n", "\n").Split(SpanLineEnumerator.LineEnds.Text));
    }

    /// <summary>The string of a slice of this one, which is this one when nothing was cut off.</summary>
    private string Keep(ReadOnlySpan<char> slice) => slice.Length == Length ? this : Construct(slice);

    private string Pad(int totalWidth, char padding, int position)
    {
        Require.NotNegative(totalWidth, nameof(totalWidth));
        if (totalWidth <= Length)
            return this;

        string result = Construct(padding, totalWidth);
        result.Put(position, this);
        return result;
    }

    private string Replace(string oldValue, string newValue, CompareInfo rules, CompareOptions options)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue, nameof(oldValue));
        ReadOnlySpan<char> rest = Text;
        int found = rules.IndexOf(rest, oldValue.Text, options, out int length);
        if (length == 0)
            return this;

        var text = new TextBuilder(Length <= 128 ? stackalloc char[128] : new char[Length]);
        for (; length > 0; found = rules.IndexOf(rest, oldValue.Text, options, out length))
        {
            text.Append(rest.Slice(0, found));
            text.Append(newValue);
            rest = rest.Slice(found + length);
        }

        text.Append(rest);
        return text.ToString();
    }
}
