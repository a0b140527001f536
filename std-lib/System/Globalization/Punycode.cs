using System.Linq;

namespace System.Globalization;

/// <summary>Spells the labels of a domain name in ASCII, and reads them back (RFC 3492).</summary>
internal static class Punycode
{
    private const string Prefix = "xn--";
    private const string Digits = "abcdefghijklmnopqrstuvwxyz0123456789";
    private const int FirstPoint = 0x80;
    private const int FirstBias = 72;
    private const int FirstDamping = 700;
    private const int MostThreshold = 26;
    private const int Skew = 38;

    public static string Encode(string name) =>
        string.Join('.', name.Split('.').Select(label => Ascii.IsValid(label) ? label : Prefix + EncodeLabel(label)));

    public static string Decode(string name) =>
        string.Join('.', name.Split('.').Select(label =>
            label.StartsWith(Prefix, StringComparison.OrdinalIgnoreCase)
                ? DecodeLabel(label[Prefix.Length..].ToLowerInvariant())
                : label));

    /// <summary>The ASCII characters, and then how far apart the insertions of the others lie, lowest first.</summary>
    private static string EncodeLabel(string label)
    {
        int[] points = [.. label.EnumerateRunes().Select(rune => rune.Value)];
        var text = new StringBuilder(string.Concat(label.Where(char.IsAscii)));
        (int basic, int done, int delta, int bias, int expected) = (text.Length, text.Length, 0, FirstBias, FirstPoint);
        text.Append('-', Math.Min(basic, 1));
        foreach (int next in points.Where(point => point >= FirstPoint).Distinct().Order())
        {
            delta += (next - expected) * (done + 1);
            foreach (int point in points)
            {
                delta += point < next ? 1 : 0;
                if (point != next)
                    continue;
                WriteNumber(text, delta, bias);
                bias = Adapt(delta, done + 1, isFirst: done == basic);
                (delta, done) = (0, done + 1);
            }

            (delta, expected) = (delta + 1, next + 1);
        }

        return text.ToString();
    }

    private static string DecodeLabel(string label)
    {
        int hyphen = label.LastIndexOf('-');
        List<Rune> runes = [.. label[..Math.Max(hyphen, 0)].EnumerateRunes()];
        (int basic, int point, int index, int bias) = (runes.Count, FirstPoint, 0, FirstBias);
        for (ReadOnlySpan<char> rest = label.AsSpan(hyphen + 1); !rest.IsEmpty; index++)
        {
            int delta = ReadNumber(ref rest, bias);
            bias = Adapt(delta, runes.Count + 1, isFirst: runes.Count == basic);
            (int steps, index) = Math.DivRem(index + delta, runes.Count + 1);
            runes.Insert(index, Rune.TryCreate(point += steps, out Rune rune) ? rune : throw Malformed());
        }

        return string.Concat(runes);
    }

    // A digit below the threshold of its place ends a number.
    private static int Threshold(int place, int bias) => Math.Clamp(place * Digits.Length - bias, 1, MostThreshold);

    private static void WriteNumber(StringBuilder text, int number, int bias)
    {
        for (int place = 1; Threshold(place, bias) is var threshold && number >= threshold; place++)
        {
            (number, int digit) = Math.DivRem(number - threshold, Digits.Length - threshold);
            text.Append(Digits[threshold + digit]);
        }

        text.Append(Digits[number]);
    }

    private static int ReadNumber(ref ReadOnlySpan<char> text, int bias)
    {
        (long number, long weight) = (0, 1);
        for (int place = 1; ; place++)
        {
            int digit = text.IsEmpty ? -1 : Digits.IndexOf(text[0]);
            number += digit * weight;
            if (digit < 0 || number > int.MaxValue / 2)
                throw Malformed();
            text = text[1..];
            if (digit < Threshold(place, bias))
                return (int)number;
            weight *= Digits.Length - Threshold(place, bias);
        }
    }

    private static int Adapt(int delta, int count, bool isFirst)
    {
        delta /= isFirst ? FirstDamping : 2;
        delta += delta / count;
        int bias = 0;
        for (; delta > (Digits.Length - 1) * MostThreshold / 2; delta /= Digits.Length - 1)
            bias += Digits.Length;
        return bias + Digits.Length * delta / (delta + Skew);
    }

    private static Exception Malformed() => new ArgumentException("The name is not valid Punycode.", "ascii");
}
