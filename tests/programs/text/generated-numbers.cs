// Formats and parses seeded random numbers.
using System;
using System.Globalization;
using System.Linq;
using System.Numerics;
using static Cases;
using static System.FormattableString;

var cultures =
    new[] { "", "en-US", "de-DE", "fr-FR", "sv-SE", "hi-IN", "tr-TR" }.Select(CultureInfo.GetCultureInfo).ToArray();
long Bits() => Cases.Random.NextInt64() * Pick(1, -1) >> Cases.Random.Next(64);
double Real() =>
    Pick(
        BitConverter.Int64BitsToDouble(Bits() << 1),
        Bits() / Pick(8.0, 1000.0, 1e9),
        Bits() % 9999 / Pick(2.0, 200.0, 1e5),
        Pick(0.0, -0.0, double.NaN, 1e15, 1e21, 1e-7, 1 - 1e-16));
decimal Money() =>
    new(
        (int)Bits(),
        Pick(0, (int)Bits()),
        Pick(0, 0, (int)Bits()),
        Pick(true, false),
        (byte)Pick(0, 2, 4, Cases.Random.Next(29)));
string Standard() => Pick([.. "CDEFGNPRXBcdefgnxZ"]) + Pick("", "", "0", "1", "2", "5", "12", "20");
string Custom() =>
    Join(6, "0", "#", "0", "#", ",", ".", "00", "%", ";", "E+0", "e-00", "E0", "'x'", "\\#", " ", "-", "‰");
var kinds = new (string Name, Func<IFormattable> Make)[]
{
    ("integer", () => Pick<IFormattable>(Bits(), (int)Bits(), (ulong)Bits(), (sbyte)Bits(), (ushort)Bits())),
    ("double", () => Real()),
    ("float", () => (float)Real()),
    ("half", () => BitConverter.Int16BitsToHalf((short)Cases.Random.Next())),
    ("decimal", () => Money()),
    ("wide", () => Pick<IFormattable>(
        (Int128)Bits() * Bits(), (UInt128)Bits() * 3, BigInteger.Pow(Bits(), Pick(1, 3)))),
};
foreach (var (name, make) in kinds)
{
    foreach (var (family, next) in new (string, Func<string>)[] { ("standard", Standard), ("custom", Custom) })
    {
        Group($"{name} {family}", 150, () =>
        {
            var (value, format, culture) = (make(), next(), Pick(cultures));
            return Invariant($"{value} [{format}] {culture} ") + Try(() => value.ToString(format, culture));
        });
    }
}

string Parse<T>() where T : INumber<T>
{
    string text = Pick("", "", "", " ", "-", "+", "(", "$", "- ")
        + Join(4, "1", "0", "25", "7", "999999", "1", "04", ",", ".", "e2", "E-3", "f", " ")
        + Pick("", "", "", "", " ", "-", ")", " €");
    var style = Pick(
        NumberStyles.Integer,
        NumberStyles.Number,
        NumberStyles.Float,
        NumberStyles.Any,
        NumberStyles.Any,
        NumberStyles.Currency,
        NumberStyles.HexNumber,
        NumberStyles.AllowBinarySpecifier,
        NumberStyles.None);
    var culture = Pick(cultures);
    return $"[{text}] {style} {culture} " + Try(() => T.Parse(text, style, culture));
}
Group("parse int", 300, Parse<int>);
Group("parse sbyte", 100, Parse<sbyte>);
Group("parse ulong", 100, Parse<ulong>);
Group("parse double", 300, Parse<double>);
Group("parse half", 100, Parse<Half>);
Group("parse decimal", 300, Parse<decimal>);
Group("parse Int128", 100, Parse<Int128>);
Group("parse BigInteger", 100, Parse<BigInteger>);

string Show(params Func<object>[] results) => string.Join(" ", results.Select(Try));
Group("decimal arithmetic", 500, () =>
{
    var (a, b, places, mode) = (Money(), Money(), Cases.Random.Next(8), (MidpointRounding)Cases.Random.Next(5));
    return Show(() => a, () => b, () => a + b, () => a - b, () => a * b, () => a / b, () => a % b, () => a.CompareTo(b),
        () => Math.Round(a, places, mode), () => (long)a, () => (double)a, () => a + -a);
});
Group(
    "decimal conversions", 100, () => Real() is var x ? Show(() => x, () => (decimal)x, () => (decimal)(float)x) : "");
Group("big integers", 200, () =>
{
    BigInteger Big() => (BigInteger.Pow(Bits(), Pick(1, 1, 2, 5, 40)) << Pick(0, 0, 32, 64)) + Pick(0, -1);
    var (a, b, c, n) = (Big(), Big(), Big(), Cases.Random.Next(-70, 200));
    return Show(
        () => a,
        () => b,
        () => n,
        () => a + b,
        () => a - b,
        () => a * b,
        () => a / b,
        () => a % b,
        () => a & b,
        () => a | b,
        () => a ^ b,
        () => a << n,
        () => a >> n,
        () => a.CompareTo(b),
        () => BigInteger.GreatestCommonDivisor(a * c, b * c),
        () => BigInteger.ModPow(a, n, b),
        () => a.GetBitLength(),
        () => Convert.ToHexString(a.ToByteArray()),
        () => (double)a,
        () => (long)a,
        () => (Int128)a,
        () => (decimal)a,
        () => BigInteger.PopCount(a),
        () => BigInteger.TrailingZeroCount(a),
        () => BigInteger.LeadingZeroCount(a),
        () => BigInteger.Log10(a).ToString("G14"));
});
Group("128 bits", 200, () =>
{
    Int128 Wide() => new Int128((ulong)Bits(), (ulong)Bits()) >> Cases.Random.Next(100);
    var (a, b) = (Wide(), Wide());
    return Show(
        () => a,
        () => b,
        () => checked(a + b),
        () => checked(a - b),
        () => checked(a * b),
        () => a / b,
        () => a % b,
        () => checked((long)a),
        () => Int128.RotateLeft(a, (int)b),
        () => Int128.BigMul(a, b, out _),
        () => checked((UInt128)a * (UInt128)b),
        () => (float)a,
        () => (Int128)Real());
});
string Converted<T>() where T : INumberBase<T>
{
    string From<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Show(
            () => value,
            () => T.CreateChecked(value),
            () => T.CreateSaturating(value),
            () => T.CreateTruncating(value));
    return typeof(T).Name + " "
        + Pick<Func<string>>(
            () => From(Bits()),
            () => From((ulong)Bits()),
            () => From(Bits() / 4.0),
            () => From((Int128)Bits() * Bits()),
            () => From((Half)(Bits() % 999)))();
}
Group(
    "generic conversions",
    200,
    () => Pick<Func<string>>(
        Converted<int>,
        Converted<byte>,
        Converted<ulong>,
        Converted<char>,
        Converted<float>,
        Converted<Half>,
        Converted<UInt128>)());

// Prints a digest of each group. Given a number, it runs that many times the cases and prints every result.
static class Cases
{
    public static readonly Random Random = new(7);

    public static T Pick<T>(params T[] choices) => choices[Random.Next(choices.Length)];

    public static string Join(int most, params string[] pieces) =>
        string.Concat(Enumerable.Range(0, Random.Next(1, most + 1)).Select(_ => Pick(pieces)));

    public static string Try(Func<object> compute)
    {
        try { return Convert.ToString(compute(), CultureInfo.InvariantCulture); }
        catch (Exception error) { return error.GetType().Name; }
    }

    public static void Group(string name, int count, Func<string> next)
    {
        string[] arguments = Environment.GetCommandLineArgs();
        uint digest = 0;
        for (int i = 0; i < count * (arguments.Length > 1 ? int.Parse(arguments[1]) : 1); i++)
        {
            string result = next();
            digest = result.Aggregate(digest, (sum, c) => (sum ^ c) * 16777619);
            if (arguments.Length > 1)
                Console.WriteLine(name + ": " + result.ReplaceLineEndings("\\n"));
        }
        Console.WriteLine($"{name}: {digest:x8}");
    }
}
