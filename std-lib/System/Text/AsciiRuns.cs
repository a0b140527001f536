namespace System.Text;

/// <summary>Measures and changes runs of ASCII characters, four to a word where that pays.</summary>
internal static class AsciiRuns
{
    private const ulong Ones = 0x0001_0001_0001_0001;
    private const ulong BeyondAscii = 0xFF80 * Ones;
    private const ulong Carries = 0x80 * Ones;

    /// <summary>How many characters at the start lie in a range within ASCII.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Length(ReadOnlySpan<char> text, char lowest = '\0', char highest = '\u007F')
    {
        int length = 0;
        foreach (ulong word in MemoryMarshal.Cast<char, ulong>(text))
        {
            if ((word & BeyondAscii | (~AtLeast(word, lowest) | AtLeast(word, highest + 1)) & Carries) != 0)
                break;
            length += 4;
        }

        while (length < text.Length && char.IsBetween(text[length], lowest, highest))
            length++;
        return length;
    }

    public static int DigitCount(ReadOnlySpan<char> text)
    {
        int count = 0;
        while (count < text.Length && char.IsAsciiDigit(text[count]))
            count++;
        return count;
    }

    /// <summary>
    /// Flips the case of the 26 letters from one on, in whole words of ASCII, and returns how far it came.
    /// </summary>
    public static int FlipCase(ReadOnlySpan<char> source, Span<char> destination, char first)
    {
        ReadOnlySpan<ulong> words = MemoryMarshal.Cast<char, ulong>(source);
        Span<ulong> results = MemoryMarshal.Cast<char, ulong>(destination);
        int count = 0;
        for (; count < words.Length && (words[count] & BeyondAscii) == 0; count++)
            results[count] = words[count]
                ^ (AtLeast(words[count], first) & ~AtLeast(words[count], first + 26) & Carries) >> 2;
        return 4 * count;
    }

    /// <summary>Carries into bit 7 of each character that is at least a value.</summary>
    private static ulong AtLeast(ulong word, int value) => word + (ulong)(0x80 - value) * Ones;
}
