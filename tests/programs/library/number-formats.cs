// Standard and custom numeric formats, across the numeric types.
using System;
using System.Globalization;

static class Program
{
    static readonly string[] Formats =
    {
        "",
        "G",
        "G3",
        "g12",
        "F",
        "F0",
        "F3",
        "N",
        "N0",
        "E",
        "e2",
        "E0",
        "P",
        "P0",
        "C",
        "C0",
        "R",
        "D",
        "D6",
        "X",
        "x4",
        "B",
        "Q",
        "0",
        "#",
        "0.00",
        "#.##",
        "00.0#",
        "#,##0.00",
        "#,#",
        "0,0",
        "#,##0,",
        "0,,.0M",
        "0.0%",
        "0.0\u2030",
        "0.00E+00",
        "00.#e0",
        "#.###E-000",
        "0;(0)",
        "0.0;-0.0;zero",
        "0;;z",
        "'#'0",
        "\\#0\\%",
        "(###) ###-####",
        ".00",
        "abc",
        "0 e",
        "+0.0;-0.0"
    };

    static void Main()
    {
        IFormattable[] values =
        {
            0,
            7,
            -42,
            1234567,
            int.MinValue,
            (sbyte)-5,
            (ushort)999,
            long.MinValue,
            ulong.MaxValue,
            0.0,
            -0.0,
            0.5,
            2.5,
            -0.004,
            0.125,
            1234.5678,
            999.9996,
            1e-7,
            1.0 / 3,
            1e21,
            123456789012345678.0,
            double.Epsilon,
            double.NaN,
            double.NegativeInfinity,
            0.1f,
            1048576.25f,
            16777216f,
            -1.5e10f,
            0m,
            1.50m,
            -0.004m,
            2.5m,
            12345.6789m,
            decimal.MaxValue
        };
        foreach (string format in Formats)
            Show(format, string.Join(" ", Array.ConvertAll(values, value => Try(() => value.ToString(format, null)))));

        var info = new NumberFormatInfo
        {
            NumberDecimalSeparator = ",",
            NumberGroupSeparator = ".",
            NumberGroupSizes = new[] { 3, 2 },
            NegativeSign = "~",
            CurrencySymbol = "kr",
            CurrencyNegativePattern = 8
        };
        Show(
            (-123456789.125).ToString("N2", info),
            (-5).ToString(info),
            (-5.5m).ToString("C", info),
            1.5.ToString(info),
            double.Parse("~1.234,5", info));
        Show(
            string.Format("{0,5}|{0,-5}|{1:F1}|{{{2}}}|{0 , 3 :D2}", 1, 2.25, null),
            $"{1,4:X2}|{"a",-3}|{1.5f}|{true}|{'c'}|{DayOfWeek.Monday:D}");
        foreach (string bad in new[] { "{", "}", "{0", "{1}", "{a}", "{0,}", "{-1}", "{0:{}" })
            Show(bad, Try(() => string.Format(bad, 1)));

        var buffer = new char[4];
        Show(1234.TryFormat(buffer, out int written), written, 12345.TryFormat(buffer, out written), written);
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
