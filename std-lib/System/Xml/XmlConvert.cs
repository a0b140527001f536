using System.Text.RegularExpressions;
using System.Xml.Linq;

namespace System.Xml;

/// <summary>Converts values to and from the text of XML Schema.</summary>
public class XmlConvert
{
    public static string ToString(bool value) => XValues.ToText(value);

    public static string ToString(int value) => XValues.ToText(value);

    public static string ToString(long value) => XValues.ToText(value);

    public static string ToString(double value) => XValues.ToText(value);

    public static string ToString(float value) => XValues.ToText(value);

    public static string ToString(Guid value) => XValues.ToText(value);

    public static string ToString(decimal value) => XValues.ToText(value);

    public static string ToString(DateTimeOffset value) => XValues.ToText(value);

    public static string ToString(TimeSpan value)
    {
        TimeSpan size = value.Duration();
        decimal seconds = size.Ticks % TimeSpan.TicksPerMinute / (decimal)TimeSpan.TicksPerSecond;
        string time = Part(size.Hours, 'H') + Part(size.Minutes, 'M') + (size == default ? "0S" : Part(seconds, 'S'));
        return (value < size ? "-P" : "P") + Part(size.Days, 'D') + (time == "" ? "" : "T" + time);

        static string Part(decimal count, char unit) => count == 0 ? "" : XValues.ToText(count) + unit;
    }

    public static bool ToBoolean(string s) => XValues.Parse<bool>(s);

    public static int ToInt32(string s) => XValues.Parse<int>(s);

    public static long ToInt64(string s) => XValues.Parse<long>(s);

    public static double ToDouble(string s) => XValues.Parse<double>(s);

    public static float ToSingle(string s) => XValues.Parse<float>(s);

    public static Guid ToGuid(string s) => XValues.Parse<Guid>(s);

    public static decimal ToDecimal(string s) => XValues.Parse<decimal>(s);

    public static DateTimeOffset ToDateTimeOffset(string s) => XValues.Parse<DateTimeOffset>(s);

    public static TimeSpan ToTimeSpan(string s)
    {
        Match parts = Regex.Match(s, @"^\s*(-)?P(?=.)(\d+Y)?(\d+M)?(\d+D)?(?:T(?=.)(\d+H)?(\d+M)?([\d.]+S)?)?\s*$");
        if (!parts.Success)
            throw new FormatException($"'{s}' is not a duration.");

        decimal Count(int group) => parts.Groups[group].Success ? ToDecimal(parts.Groups[group].Value[..^1]) : 0;

        decimal days = 365 * (Count(2) + Math.Floor(Count(3) / 12)) + 30 * (Count(3) % 12) + Count(4);
        decimal seconds = 60 * (60 * (24 * days + Count(5)) + Count(6)) + Count(7);
        return new((long)(seconds * TimeSpan.TicksPerSecond) * (parts.Groups[1].Success ? -1 : 1));
    }

    public static bool IsXmlChar(char ch) =>
        ch is '\t' or '\n' or '\r' or (>= ' ' and < '\uD800') or (>= '\uE000' and <= '\uFFFD');
}
