using System;
using System.Linq;
using System.Linq.Expressions;

record Point(int X);

class Trees
{
    static ref int Slot() => throw null;
    static void Quote<T>(Expression<Func<int[], T>> tree) { }

    void Refused(Point point, IQueryable<int> numbers)
    {
        int Local() => 0;
        Quote(_ => (1, 2)); // error CS8143
        Quote<int[]>(_ => [1, 2]); // error CS9175
        Quote(_ => ^1); // error CS8791
        Quote(_ => 1..2); // error CS8792
        Quote(_ => point with { X = 1 }); // error CS8849
        Quote(_ => Slot()); // error CS8153
        Quote(_ => int.TryParse("", out var parsed)); // error CS8198
        Quote(_ => int.TryParse("", out _)); // error CS1503
        Quote<Func<int>>(_ => Local); // error CS8110
        Quote<Func<int>>(_ => delegate { return 1; }); // error CS1945
        Quote(_ => null ?? ""); // error CS0845
        // The tree is still the better overload, and not silently passed over for the delegate.
        _ = numbers.Select(number => (number, number)); // error CS8143
    }
}
