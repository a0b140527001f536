// Conversions that go by an expression's form, and names that could mean more than one thing.
using System;
using System.Collections.Generic;
using System.Linq;

var point = (x: 1, y: 2);
Console.WriteLine(point is { x: 1, y: > 1 });
Console.WriteLine(point with { y = 5 });
Console.WriteLine(new List<(int a, int b)> { new() { b = 7 } }[0]);

Wrapper bytes = (1, 2), named = (3, null);
Console.WriteLine($"{bytes} {named} {(Wrapper)(n => n + 1)} {(Wrapper)Math.Abs}");

int[] primes = [2, 3, 5];
Console.WriteLine(Enumerable.Range(0, 9).Count(primes.Contains));
Console.WriteLine("four" | (text => text.Length));
var one = int.One;
Console.WriteLine(one());
Console.WriteLine(Palette.Describe(1));
Console.WriteLine(Sum());
Console.WriteLine((IntPtr)null);
Console.WriteLine(Palette.Pick(new Secretive()));

static int Sum()
{
    Span<int> numbers = stackalloc int[1];
    using var nothing = (IDisposable)null;
    numbers = [1, 2];
    return numbers[0] + numbers[1];
}

record struct Wrapper(string Text)
{
    public static implicit operator Wrapper((byte, byte) pair) => new("bytes" + pair);
    public static implicit operator Wrapper((long, string) pair) => new("named" + pair);
    public static implicit operator Wrapper(Func<int, int> function) => new("function " + function(-4));
}

interface IOuter<T>;

interface IInner<T> : IOuter<string>;

class Secretive : IInner<Secretive.Hidden>
{
    class Hidden;
}

class Color;

class Palette
{
    const int Color = 1;

    public static string Pick<T>(IOuter<T> value) => "outer";
    public static string Pick<T>(IInner<T> value) => "inner";

    public static string Describe(int value) => value switch { Color => "the constant", _ => "another" };
}

static class Extensions
{
    extension<T, TResult>(T)
    {
        public static TResult operator |(T value, Func<T, TResult> function) => function(value);
    }

    extension(int)
    {
        public static int One() => 1;
    }
}
