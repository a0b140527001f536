using System.Linq;

namespace System;

/// <summary>Checks host names, and gives each its one usual spelling.</summary>
internal static class UriHost
{
    public static UriHostNameType TypeOf(string host) =>
        Address6(host.Trim('[', ']')) != null
            ? UriHostNameType.IPv6
            : Address4(host) != null
                ? UriHostNameType.IPv4
                : Array.TrueForAll((host.EndsWith('.') ? host[..^1] : host).Split('.'), IsLabel)
                    ? UriHostNameType.Dns
                    : UriHostNameType.Unknown;

    /// <summary>Gives null for text that names no host.</summary>
    public static string Canonical(string host) =>
        host is ['[', .. string inner, ']']
            ? Address6(inner)
            : Address4(host)
                ?? (host.Contains("..") || host.StartsWith('.') || !host.All(c => c == '.' || IsLabelCharacter(c))
                    ? null
                    : host.ToLowerInvariant());

    /// <summary>Spells each label that needs it in Punycode (RFC 3492).</summary>
    public static string ToAscii(string host) =>
        string.Join('.', host.Split('.').Select(label => Ascii.IsValid(label) ? label : "xn--" + Punycode(label)));

    private static bool IsLabelCharacter(char c) => char.IsAsciiLetterOrDigit(c) || c is '-' or '_' or >= '\u00A1';

    private static bool IsLabel(string label) =>
        label is [not ('-' or '_'), ..] && label.Length < 64 && label.All(IsLabelCharacter);

    /// <summary>An address may have fewer than four numbers, in which case the last fills the rest.</summary>
    private static string Address4(string host)
    {
        string[] parts = host.Split('.');
        ulong address = 0;
        for (int i = 0; i < parts.Length; i++)
        {
            int width = i < parts.Length - 1 ? 8 : 32 - 8 * i;
            (int bitsPerDigit, int skipped) = parts[i] is ['0', 'x' or 'X', ..]
                ? (4, 2)
                : parts[i] is ['0', _, ..] ? (3, 1) : (0, 0);
            bool isNumber = bitsPerDigit == 0
                ? long.TryParse(parts[i], NumberStyles.None, null, out long value)
                : IntegerParser.TryParseBits(
                    parts[i].AsSpan(skipped), bitsPerDigit, IntegerKind.UInt32, out value) == ParseStatus.Parsed;
            if (parts.Length > 4 || !isNumber || value >> width != 0)
                return null;
            address = address << width | (ulong)value;
        }

        return $"{address >> 24}.{(byte)(address >> 16)}.{(byte)(address >> 8)}.{(byte)address}";
    }

    private static string Address6(string text)
    {
        string[][] halves = Array.ConvertAll(text.Split("::"), half => half == "" ? [] : half.Split(':'));
        bool endsInAddress4 = halves[^1] is [.., string last] && last.Contains('.') && Address4(last) == last;
        int missing = 8 - halves.Sum(half => half.Length) - (endsInAddress4 ? 1 : 0);
        if (halves.Length > 2 || (halves.Length == 1 ? missing != 0 : missing < 1))
            return null;

        string[] groups =
            halves.Length == 1 ? halves[0] : [.. halves[0], .. Enumerable.Repeat("0", missing), .. halves[1]];
        for (int i = 0; i < groups.Length - (endsInAddress4 ? 1 : 0); i++)
        {
            if (groups[i].Length > 4
                || !ushort.TryParse(groups[i], NumberStyles.AllowHexSpecifier, null, out ushort value))
                return null;
            groups[i] = value.ToString("x");
        }

        // The first of the longest runs of zeros is left out (RFC 5952).
        string full = ":" + string.Join(':', groups) + ":";
        string zeros = Enumerable.Range(2, 7).Select(
            count => string.Concat(Enumerable.Repeat(":0", count)) + ":").LastOrDefault(full.Contains);
        string[] sides = zeros == null ? [full] : full.Split(zeros, 2);
        return "[" + string.Join("::", sides.Select(side => side.Trim(':'))) + "]";
    }

    private static string Punycode(string label)
    {
        const string Digits = "abcdefghijklmnopqrstuvwxyz0123456789";
        const int FirstBias = 72, MostThreshold = 26;
        int[] points = [.. label.EnumerateRunes().Select(rune => rune.Value)];
        var text = new StringBuilder(string.Concat(label.Where(char.IsAscii)));
        (int done, int delta, int bias, int previous, int damping) = (text.Length, 0, FirstBias, 0x7F, 700);
        text.Append('-', Math.Min(done, 1));
        foreach (int next in points.Where(point => point > 0x7F).Distinct().Order())
        {
            delta += (next - previous - 1) * (done + 1);
            foreach (int point in points.Where(point => point <= next))
            {
                if (point < next)
                {
                    delta++;
                    continue;
                }

                int rest = delta;
                for (int k = Digits.Length, threshold; rest >= (threshold = Math.Clamp(
                    k - bias, 1, MostThreshold)); k += Digits.Length)
                {
                    (rest, int digit) = Math.DivRem(rest - threshold, Digits.Length - threshold);
                    text.Append(Digits[threshold + digit]);
                }

                text.Append(Digits[rest]);
                (bias, damping, delta) = (Bias(delta / damping, ++done), 2, 0);
            }

            (delta, previous) = (delta + 1, next);
        }

        return text.ToString();

        static int Bias(int delta, int count) => Scaled(delta + delta / count);

        static int Scaled(int delta) =>
            delta > 455 ? Digits.Length + Scaled(delta / 35) : Digits.Length * delta / (delta + 38);
    }
}
