// Safe C# that leans on references. Besides printing this, it must verify.
using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;

[InlineArray(4)] struct Four<T> { T element; }
interface ISource { int Next(); }
interface IShape { int Sides { get; } }
interface INamed { string Name { get; } }
class Square : IShape, INamed { public int Sides => 4; public string Name => "square"; }
class Triangle : IShape, INamed { public int Sides => 3; public string Name => "triangle"; }
delegate ReadOnlySpan<char> Slicer(scoped ReadOnlySpan<char> hint, ReadOnlySpan<char> text);
delegate ref readonly int Picker(in int left, in int right);

ref struct Cursor(ReadOnlySpan<char> text) : ISource, IDisposable
{
    ReadOnlySpan<char> rest = text;
    public ReadOnlySpan<char> Label { get; init; }
    public readonly ReadOnlySpan<char> Rest => rest;
    public int Next() { int c = rest[0]; rest = rest[1..]; return c; }
    public bool TryWord(out ReadOnlySpan<char> word)
    {
        int end = rest.IndexOf(' ');
        word = end < 0 ? rest : rest[..end];
        rest = end < 0 ? default : rest[(end + 1)..];
        return !word.IsEmpty;
    }
    public void Skip(scoped ReadOnlySpan<char> prefix) { if (rest.StartsWith(prefix)) rest = rest[prefix.Length..]; }
    public void SkipDashes() { Span<char> dashes = stackalloc char[] { '-', '-' }; Skip(dashes); }
    public void Dispose() => rest = default;
}

readonly ref struct Alias<T>(ref T target)
{
    readonly ref T target = ref target;
    public ref T Value => ref target;
}

struct Pair
{
    int first, second;
    [UnscopedRef] public ref int First => ref first;
    [UnscopedRef] public ref int Either(bool which) => ref which ? ref first : ref second;
    public readonly int Sum => first + second;
}

class Holder
{
    static readonly Pair Shared = default;
    readonly Four<string> names;
    public Holder() { names[1] = "one"; }
    public ref readonly string Name(int index) => ref names[index];
    public ReadOnlySpan<string> Names => names;
    public static int Total => Shared.Sum;
}

static class Program
{
    static ReadOnlySpan<byte> Bytes => [1, 2, 3];
    static ReadOnlySpan<long> Longs => [5, 6, 7];
    static ref int Larger(ref int a, ref int b) => ref a > b ? ref a : ref b;
    static int Drain<T>(ref T source, int count) where T : ISource, allows ref struct
    {
        int sum = 0;
        while (count-- > 0) sum += source.Next();
        return sum;
    }
    static T Same<T>(T value) where T : allows ref struct => value;
    static int Count(params ReadOnlySpan<object> items) => items.Length;
    static Span<int> Window(int[] numbers, int start)
    {
        Span<int> scratch = stackalloc int[] { 1, 2, 3, 4 };
        Span<int> Slice() => numbers.AsSpan(start);
        try { scratch.CopyTo(numbers); return Slice(); }
        finally { Console.Write($"{scratch[0]}:"); }
    }
    static ReadOnlySpan<char> FirstWord(string text)
    {
        var cursor = new Cursor(text) { Label = "words" };
        cursor.SkipDashes();
        return cursor.TryWord(out var word) ? word : cursor.Label;
    }
    static int Generic<T>(T item, int count) where T : unmanaged
    {
        Span<T> some = count < 8 ? stackalloc T[count] : new T[count];
        Span<T> two = stackalloc T[] { item, item };
        return some.Length + two.Length;
    }
    static IEnumerable<int> Elements(Four<int>[] rows) { foreach (int n in rows[0]) yield return n; }
    static async Task<int> Later(Four<int>[] rows)
    {
        int sum = 0;
        foreach (int n in rows[0]) sum += await Task.FromResult(n);
        return sum;
    }

    static void Main()
    {
        int a = 1, b = 2;
        Larger(ref a, ref b) = 9;
        new Alias<int>(ref a).Value++;
        Pair pair = default;
        pair.First = 3;
        pair.Either(false) = 4;
        Console.WriteLine($"{a} {b} {pair.Sum} {Holder.Total} {new Holder().Name(1)} {new Holder().Names.Length}");
        using (var unused = new Cursor("x")) Console.WriteLine(FirstWord("--hello there"));
        var cursor = new Cursor("abc");
        Console.WriteLine($"{Drain(ref cursor, 2)} {Same(cursor).Rest} {Count(1, "two", 3.0)} {Window(new int[5], 2).Length}");
        Slicer slicer = static (scoped ReadOnlySpan<char> hint, ReadOnlySpan<char> text) => text[hint.Length..];
        Picker picker = (in int left, in int right) => ref left < right ? ref left : ref right;
        Console.WriteLine($"{slicer(stackalloc char[2], "slice")} {picker(in a, in b)} {Bytes[2]} {Longs[1]} {"u8"u8.Length} {Generic(1.5, 3)}");
        var rows = new Four<int>[1];
        foreach (ref int n in rows[0]) n = ++a;
        Console.WriteLine($"{Elements(rows).Sum()} {Later(rows).Result} {rows[0][^1]} {rows[0][1..3].Length}");
        INamed named = a > 0 ? new Square() : (INamed)new Triangle();
        IShape shape = b switch { 9 => new Triangle(), _ => new Square() };
        ReadOnlySpan<object> covariant = new[] { named.Name };
        List<int> list = [a, .. Bytes.ToArray(), b];
        Console.WriteLine($"{covariant[0]} {shape.Sides} {list.Count} {named.Name + 'x' + 'y'}");
    }
}
