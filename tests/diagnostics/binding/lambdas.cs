using System;

class Lambdas
{
    static void M<T>(Func<T> source, int n, Span<int> span)
    {
        Action dropped = () => source?.Invoke();
        Func<T> used = () => source?.Invoke(); // error CS8978
        Func<int> captures = static () => n; // error CS8820
        Func<int> escapes = () => span[0]; // error CS9108
        Func<int, int> partial = x => { if (x > 0) return 1; }; // error CS1643
        Func<int, int> byReference = (ref int x) => x; // error CS1677
        Action<int> pure = x => x; // error CS0201
        var untyped = x => 1; // error CS8917
        var overloaded = Console.WriteLine; // error CS8917
        new Action(() => { }); // error CS0201
    }
}
