// Corners of text and dates that generated cases seldom reach.
using System;
using System.Collections;
using System.Globalization;
using System.Linq;
using System.Numerics;
using System.Text;
using System.Text.RegularExpressions;

void Show(params Func<object>[] results) => Console.WriteLine(string.Join(" | ", results.Select(Try)));
object Try(Func<object> compute)
{
    try { return compute(); }
    catch (Exception error) { return error.GetType().Name; }
}

Show(
    () => "abc".IndexOf("\0"),
    () => "a\r\nb".IndexOf("\n"),
    () => "𐐨".Equals("𐐀", StringComparison.OrdinalIgnoreCase),
    () => "a;b".Split(';', (StringSplitOptions)9),
    () => string.Join("/", ",a,,b,".Split(',')),
    () => new StringBuilder(4, 8).Append("123456789"));
Show(
    () => char.GetNumericValue('½'),
    () => char.GetNumericValue('Ⅷ'),
    () => (decimal)float.Parse("0.01"),
    () => BitOperations.Crc32C(0, 12345u),
    () => $"{new Spanned(),6:x}",
    () => new CultureInfo("zh-Hant").DateTimeFormat.PMDesignator);
Show(
    () => DateTime.Parse("10:00 2024-03-05"),
    () => DateOnly.Parse("2024-03-05T10:00"),
    () => DateOnly.Parse("2024-03-05 10:00"),
    () => TimeSpan.Parse("25:00"),
    () => new DateTime(2024, 3, 5).ToString("h"));
Show(
    () => Regex.IsMatch("→", @"\p{IsArrows}"),
    () => Regex.IsMatch("a", "(?I)A"),
    () => ((IList)Regex.Matches("ab", ".")).IndexOf("a"),
    () => ((IList)Regex.Matches("ab", ".")).Add(Match.Empty),
    () => Regex.IsMatch(new string('a', 60) + "!", "^(a|aa)+$", default, TimeSpan.FromMilliseconds(20)));
Show(
    () => new Shifted().GetString(new Shifted().GetBytes("text")),
    () => Convert.ToHexString(new Shifted().GetBytes("ab")),
    () =>
{
    Encoding.UTF8.GetEncoder().Convert("aé€", new byte[4], true, out int used, out int written, out bool isDone);
    return (used, written, isDone);
});

struct Spanned : ISpanFormattable
{
    public string ToString(string format, IFormatProvider provider) => "slow";

    public bool TryFormat(
        Span<char> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider) =>
        destination.TryWrite($"<{format}>", out written);
}

class Shifted : Encoding
{
    public override int GetMaxByteCount(int charCount) => charCount;

    public override int GetMaxCharCount(int byteCount) => byteCount;

    public override int GetByteCount(char[] chars, int index, int count) => count;

    public override int GetCharCount(byte[] bytes, int index, int count) => count;

    public override int GetBytes(char[] chars, int charIndex, int count, byte[] bytes, int byteIndex)
    {
        for (int i = 0; i < count; i++)
            bytes[byteIndex + i] = (byte)(chars[charIndex + i] + 1);
        return count;
    }

    public override int GetChars(byte[] bytes, int byteIndex, int count, char[] chars, int charIndex)
    {
        for (int i = 0; i < count; i++)
            chars[charIndex + i] = (char)(bytes[byteIndex + i] - 1);
        return count;
    }
}
