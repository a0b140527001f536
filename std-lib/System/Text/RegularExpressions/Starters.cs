namespace System.Text.RegularExpressions;

/// <summary>What may come next if a part of a pattern is to match. It is exact only for ASCII.</summary>
internal readonly struct Starters(ulong low, ulong high, bool beyondAscii, bool atEnd)
{
    private readonly ulong _low = low;
    private readonly ulong _high = high;
    private readonly bool _beyondAscii = beyondAscii;
    private readonly bool _atEnd = atEnd;

    public static Starters Anything => new(ulong.MaxValue, ulong.MaxValue, true, true);

    public static Starters BeyondAscii => new(0, 0, true, false);

    public static Starters LineEnd => new(1ul << '\n', 0, false, true);

    public bool AdmitsEnd => _atEnd;

    public static Starters Of(char c) =>
        c < 64 ? new(1ul << c, 0, false, false) : c < 128 ? new(0, 1ul << c, false, false) : BeyondAscii;

    public static Starters operator |(Starters left, Starters right) =>
        new(
            left._low | right._low,
            left._high | right._high,
            left._beyondAscii | right._beyondAscii,
            left._atEnd | right._atEnd);

    public bool SharesCharacterWith(Starters other) =>
        (_low & other._low | _high & other._high) != 0 || (_beyondAscii && other._beyondAscii);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Admits(char c) => char.IsAscii(c) ? ((c < 64 ? _low : _high) >> c & 1) != 0 : _beyondAscii;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Admits(ReadOnlySpan<char> text, int position) =>
        (uint)position < (uint)text.Length ? Admits(text[position]) : _atEnd;
}
