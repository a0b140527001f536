// An `Int128` on the stack is aligned to 16 bytes, as C has it. .NET refuses to pass one by value.
using System;
using System.Runtime.InteropServices;

static unsafe class Program
{
    [DllImport("native")]
    static extern Int128 add(long a, long b, long c, long d, long e, long f, long odd, Int128 wide, long last);

    [DllImport("native")]
    static extern Int128 back(delegate* unmanaged<long, long, long, long, long, long, long, Int128, long, Int128> callback);

    [UnmanagedCallersOnly]
    static Int128 Add(long a, long b, long c, long d, long e, long f, long odd, Int128 wide, long last) =>
        wide + a + b + c + d + e + f + odd + last;

    static void Main() => Console.WriteLine($"{add(1, 2, 3, 4, 5, 6, 70, Int128.One << 64, 800)} {back(&Add)}");
}
