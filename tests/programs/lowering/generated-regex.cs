// The compiler implements what is marked [GeneratedRegex], with one Regex for each.
using System;
using System.Text.RegularExpressions;

partial class Program
{
    [GeneratedRegex(@"\d+")]
    private static partial Regex Digits();

    [GeneratedRegex("^ab", RegexOptions.IgnoreCase, "en-US")]
    public partial Regex Start { get; }

    [GeneratedRegex("x", RegexOptions.Multiline, matchTimeoutMilliseconds: 1500)]
    internal static partial Regex Timed { get; }

    static void Main()
    {
        Console.WriteLine($"{Digits().Match("a42").Value} {ReferenceEquals(Digits(), Digits())}");
        Console.WriteLine($"{new Program().Start.IsMatch("ABC")} {new Program().Start == new Program().Start}");
        Console.WriteLine($"{Timed} {Timed.Options} {Timed.MatchTimeout}");
    }
}
