namespace System.Globalization;

/// <summary>Compares and hashes text by its code units.</summary>
internal static class Ordinal
{
    private const ulong Multiplier = 0x9E3779B97F4A7C15;

    public static int Compare(ReadOnlySpan<char> left, ReadOnlySpan<char> right)
    {
        int length = Math.Min(left.Length, right.Length);
        for (int i = 0; i < length; i++)
        {
            int difference = Unsafe.Add(ref left._reference, i) - Unsafe.Add(ref right._reference, i);
            if (difference != 0)
                return difference;
        }

        return left.Length - right.Length;
    }

    /// <summary>
    /// Programs print this number, so it is .NET's: that reads strings two units at a time, and so compares the
    /// terminator of one that is empty or of odd length.
    /// </summary>
    public static int CompareStrings(string left, string right)
    {
        int length = Math.Max((Math.Min(left.Length, right.Length) + 1) & ~1, 1);
        int order = Compare(new(ref left.FirstChar, length), new(ref right.FirstChar, length));
        return order != 0 ? order : left.Length - right.Length;
    }

    public static int CompareIgnoringCase(ReadOnlySpan<char> left, ReadOnlySpan<char> right)
    {
        for (int i = 0; i < left.Length && i < right.Length; i++)
        {
            int difference = left[i] == right[i] ? 0 : UpperAt(left, i) - UpperAt(right, i);
            if (difference != 0)
                return difference;
        }

        return left.Length - right.Length;
    }

    public static bool AreEqual(ReadOnlySpan<char> left, ReadOnlySpan<char> right, bool ignoreCase) =>
        ignoreCase
            ? left.Length == right.Length && CompareIgnoringCase(left, right) == 0
            : Search.AreEqual(left, right);

    public static bool StartsWith(ReadOnlySpan<char> text, ReadOnlySpan<char> value, bool ignoreCase) =>
        value.Length <= text.Length && AreEqual(text.Slice(0, value.Length), value, ignoreCase);

    public static bool EndsWith(ReadOnlySpan<char> text, ReadOnlySpan<char> value, bool ignoreCase) =>
        value.Length <= text.Length && AreEqual(text.Slice(text.Length - value.Length), value, ignoreCase);

    public static int IndexOf(ReadOnlySpan<char> text, ReadOnlySpan<char> value, bool ignoreCase)
    {
        if (!ignoreCase || value.IsEmpty)
            return Search.IndexOfSequence(text, value);

        ReadOnlySpan<char> starts = text[..Math.Max(text.Length - value.Length + 1, 0)];
        for (int i = 0; (i = Search.Offset(IndexOfAnyCase(starts[i..], value[0]), i)) >= 0; i++)
        {
            if (CompareIgnoringCase(text.Slice(i, value.Length), value) == 0)
                return i;
        }

        return -1;
    }

    public static int LastIndexOf(ReadOnlySpan<char> text, ReadOnlySpan<char> value, bool ignoreCase)
    {
        if (!ignoreCase)
            return Search.LastIndexOfSequence(text, value);

        int index = Math.Max(text.Length - value.Length, -1);
        while (index >= 0 && !AreEqual(text.Slice(index, value.Length), value, ignoreCase))
            index--;
        return index;
    }

    public static int Hash(ReadOnlySpan<char> text)
    {
        ulong hash = (uint)text.Length;
        ref char start = ref text._reference;
        int last = text.Length - 4;
        if (last < 0)
        {
            foreach (char c in text)
                hash = (hash << 16) | c;

            return (int)Mix(0, hash);
        }

        for (int i = 0; i < last; i += 4)
            hash = Mix(hash, Unsafe.As<char, ulong>(ref Unsafe.Add(ref start, i)));

        // The last word overlaps the one before it unless the length is a multiple of four.
        return (int)Mix(hash, Unsafe.As<char, ulong>(ref Unsafe.Add(ref start, last)));
    }

    public static int HashIgnoringCase(ReadOnlySpan<char> text)
    {
        ulong hash = 0;
        for (int i = 0; i < text.Length; i++)
            hash = Mix(hash, UpperAt(text, i));

        return (int)hash;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong Mix(ulong hash, ulong word) =>
        Math.MultiplyHigh(hash ^ word, Multiplier) ^ ((hash ^ word) * Multiplier);

    private static int IndexOfAnyCase(ReadOnlySpan<char> text, char sought)
    {
        char upper = char.ToUpperInvariant(sought);
        if (char.IsAscii(upper))
            return text.IndexOfAny(upper, char.ToLowerInvariant(upper));

        // Beyond ASCII, several letters may share one upper case.
        for (int i = 0; i < text.Length; i++)
        {
            if (char.ToUpperInvariant(text[i]) == upper)
                return i;
        }

        return -1;
    }

    /// <summary>
    /// A unit of a text in upper case. The two cases of a surrogate pair differ only in its second half.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static char UpperAt(ReadOnlySpan<char> text, int index) =>
        char.IsLowSurrogate(text[index]) && index > 0
            ? UpperOfPair(text[index - 1], text[index])
            : char.ToUpperInvariant(text[index]);

    private static char UpperOfPair(char high, char low) =>
        char.IsHighSurrogate(high) ? char.ConvertFromUtf32(Unicode.ToUpper(char.ConvertToUtf32(high, low)))[1] : low;
}
