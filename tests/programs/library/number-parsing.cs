// Parsing and conversion of numbers, with the exceptions that bad input raises.
using System;
using System.Globalization;

static class Program
{
    static void Main()
    {
        string[] texts =
        {
            null,
            "",
            " ",
            "0",
            "-0",
            "+7",
            " 42 ",
            "4 2",
            "-",
            "007",
            "127",
            "128",
            "-128",
            "-129",
            "256",
            "2147483648",
            "-2147483648",
            "9223372036854775808",
            "-9223372036854775808",
            "18446744073709551615",
            "18446744073709551616",
            "1.0",
            "1.5",
            ".5",
            "5.",
            ".",
            "1,234",
            "1e3",
            "1E-2",
            "1e",
            "1e400",
            "(5)",
            "5-",
            "ff",
            "0x1F",
            "NaN",
            "-Infinity",
            "0.1234567890123456789012345678951",
            "79228162514264337593543950336",
            "0.000"
        };
        foreach (string s in texts)
        {
            Show(
                "[" + s + "]",
                Try(() => sbyte.Parse(s)),
                Try(() => byte.Parse(s)),
                Try(() => int.Parse(s)),
                Try(() => long.Parse(s)),
                Try(() => ulong.Parse(s)),
                Try(() => double.Parse(s)),
                Try(() => float.Parse(s)),
                Try(() => decimal.Parse(s)));
            Show(
                "",
                int.TryParse(s, out int value),
                value,
                Try(() => int.Parse(s, NumberStyles.Any)),
                Try(() => sbyte.Parse(s, NumberStyles.HexNumber)),
                Try(() => Convert.ToInt32(s)),
                Try(() => Convert.ToInt32(s, 16)),
                Try(() => Convert.ToInt16(s, 8)));
        }

        object[] values =
        {
            null,
            true,
            'A',
            (byte)200,
            -1,
            3000000000L,
            ulong.MaxValue,
            2.5,
            3.5f,
            -0.5,
            1e20,
            double.NaN,
            4.5m,
            "12",
            "true",
            DayOfWeek.Friday,
            new object()
        };
        foreach (object v in values)
            Show(
                Try(() => Convert.ToBoolean(v)),
                Try(() => (int)Convert.ToChar(v)),
                Try(() => Convert.ToByte(v)),
                Try(() => Convert.ToInt32(v)),
                Try(() => Convert.ToUInt64(v)),
                Try(() => Convert.ToDouble(v)),
                Try(() => Convert.ToDecimal(v)),
                Convert.ToString(v),
                Try(() => Convert.ChangeType(v, typeof(short))));

        Show(
            Convert.ToString(-1, 2),
            Convert.ToString((short)-1, 16),
            Convert.ToString(-8L, 8),
            Convert.ToString((byte)5, 2),
            Try(() => Convert.ToString(1, 3)),
            Convert.ToInt32("11111111111111111111111111111111", 2));
        for (int length = 0; length < 5; length++)
        {
            byte[] bytes = BitConverter.GetBytes(0x01FEFF7F).AsSpan(0, length).ToArray();
            string text = Convert.ToBase64String(bytes);
            Show(text, BitConverter.ToString(Convert.FromBase64String(text)), Convert.ToHexString(bytes));
        }

        Show(
            Try(() => Convert.FromBase64String("abc")),
            bool.Parse(" TRUE "),
            Try(() => bool.Parse("yes")),
            Try(() => char.Parse("ab")));
    }

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static object Try(Func<object> function)
    {
        try
        {
            return function() ?? "null";
        }
        catch (Exception e)
        {
            return e.GetType().Name;
        }
    }
}
