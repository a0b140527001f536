using System;
using System.Collections.Generic;
using System.Numerics;
using System.Runtime.InteropServices;

delegate Span<int> Slicer(scoped Span<int> items);

struct Both
{
    public static implicit operator string(Both both) => null;
    public static implicit operator Delegate(Both both) => null;
}

class Misused
{
    int count;

    [UnmanagedCallersOnly] static void Callback() { }

    void Types<T>(object value, T number) where T : INumberBase<T>
    {
        _ = value is string?; // error CS8650
        _ = value as string?; // error CS8651
        _ = typeof(string?); // error CS8639
        _ = new (int, int)(1, 2); // error CS8181
        _ = value is (first: 1, second: 2); // error CS8522
        _ = number is 1; // error CS9060
        _ = new Both() == new Both(); // error CS0034
        _ = null + null; // error CS0034
        int T = 0; // error CS0412
        lock (null) { }
    }

    void Functions(Misused other)
    {
        int Counted() => count;
        static int Static() => Counted(); // error CS8421
        var packed = (params int number) => number; // error CS0225
        var optional = (int first = 1, int second) => first; // error CS1737
        Slicer slicer = (Span<int> items) => items; // error CS8986
        Callback(); // error CS8901
        other?.count++; // error CS1059
        var method = other?.ToString; // error CS8978
    }

    void Sequences(IAsyncEnumerable<int> stream, IAsyncDisposable resource)
    {
        foreach (var item in stream) { } // error CS8414
        using (resource) { } // error CS8418
        int[] spread = [.. 1]; // error CS9212
    }

    unsafe IEnumerable<int> Iterator()
    {
        int* pointer = null; // error CS0214
        unsafe { yield return 1; } // error CS9238
    }
}
