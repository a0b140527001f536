// Enough ranges to be searched by halves, with gaps, overlaps, constants and guards among them.
using System;
using System.Linq;

Console.WriteLine(string.Concat(Enumerable.Range(-3, 70).Select(Band)));
Console.WriteLine(string.Concat(Enumerable.Range(0, 128).Select(code => IsKept((char)code) ? 1 : 0)));
object[] values = [null, 3, 0UL, 9UL, 10UL, 25UL, 39UL, 40UL, 1UL << 63, ulong.MaxValue, "", "abc", new string('x', 11)];
Console.WriteLine(string.Concat(values.Select(Kind)));

static char Band(int n) => n switch
{
    7 or 33 => '!',
    >= 50 and < 55 => 'f',
    >= 0 and < 10 when n % 2 == 0 => 'A',
    >= 0 and < 10 => 'a',
    > 11 and <= 20 => 'b',
    >= 15 and < 30 when n % 3 == 0 => 'c',
    >= 30 and < 40 => 'd',
    45 => '?',
    >= 42 and <= 47 or > 60 => 'e',
    < -1 => '-',
    _ => '.',
};

static bool IsKept(char c) => c is not (>= 'a' and <= 'f' or >= 'A' and <= 'F' or >= '0' and <= '9' or '_' or > 'w' and < '}' or < ' ');

static char Kind(object value) => value switch
{
    string { Length: < 1 or > 2 and < 4 or > 5 and < 7 or > 8 and < 10 or > 11 } => 's',
    < 5UL => 'a',
    >= 10UL and < 15UL => 'b',
    int => 'i',
    >= 20UL and <= 25UL => 'c',
    > 30UL and < 40UL => 'd',
    >= 1UL << 63 and < ulong.MaxValue => 'e',
    _ => '.',
};
