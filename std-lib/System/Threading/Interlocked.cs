namespace System.Threading;

/// <summary>Atomic operations on shared variables.</summary>
public static class Interlocked
{
    [Intrinsic]
    public static extern int CompareExchange(ref int location1, int value, int comparand);

    [Intrinsic]
    public static extern long CompareExchange(ref long location1, long value, long comparand);

    [Intrinsic]
    public static extern object CompareExchange(ref object location1, object value, object comparand);

    [Intrinsic]
    public static extern int Exchange(ref int location1, int value);

    [Intrinsic]
    public static extern long Exchange(ref long location1, long value);

    [Intrinsic]
    public static extern object Exchange(ref object location1, object value);

    [Intrinsic]
    public static extern void MemoryBarrier();

    public static T CompareExchange<T>(ref T location1, T value, T comparand) where T : class =>
        Unsafe.As<T>(CompareExchange(ref Unsafe.As<T, object>(ref location1), (object)value, (object)comparand));

    public static T Exchange<T>(ref T location1, T value) where T : class =>
        Unsafe.As<T>(Exchange(ref Unsafe.As<T, object>(ref location1), (object)value));

    public static double CompareExchange(ref double location1, double value, double comparand) =>
        BitConverter.Int64BitsToDouble(
            CompareExchange(
                ref Unsafe.As<double, long>(ref location1),
                BitConverter.DoubleToInt64Bits(value),
                BitConverter.DoubleToInt64Bits(comparand)));

    public static double Exchange(ref double location1, double value) =>
        BitConverter.Int64BitsToDouble(
            Exchange(ref Unsafe.As<double, long>(ref location1), BitConverter.DoubleToInt64Bits(value)));

    public static int Add(ref int location1, int value) => ExchangeAdd(ref location1, value) + value;

    public static long Add(ref long location1, long value) => ExchangeAdd(ref location1, value) + value;

    public static int Increment(ref int location) => Add(ref location, 1);

    public static long Increment(ref long location) => Add(ref location, 1);

    public static int Decrement(ref int location) => Add(ref location, -1);

    public static long Decrement(ref long location) => Add(ref location, -1);

    public static long Read(ref long location) => Add(ref location, 0);

    public static uint CompareExchange(ref uint location1, uint value, uint comparand) =>
        (uint)CompareExchange(ref Unsafe.As<uint, int>(ref location1), (int)value, (int)comparand);

    public static uint Exchange(ref uint location1, uint value) =>
        (uint)Exchange(ref Unsafe.As<uint, int>(ref location1), (int)value);

    public static uint Add(ref uint location1, uint value) =>
        (uint)Add(ref Unsafe.As<uint, int>(ref location1), (int)value);

    public static uint Increment(ref uint location) => Add(ref location, 1);

    public static uint Decrement(ref uint location) => Add(ref location, uint.MaxValue);

    public static ulong CompareExchange(ref ulong location1, ulong value, ulong comparand) =>
        (ulong)CompareExchange(ref Unsafe.As<ulong, long>(ref location1), (long)value, (long)comparand);

    public static ulong Exchange(ref ulong location1, ulong value) =>
        (ulong)Exchange(ref Unsafe.As<ulong, long>(ref location1), (long)value);

    public static ulong Add(ref ulong location1, ulong value) =>
        (ulong)Add(ref Unsafe.As<ulong, long>(ref location1), (long)value);

    public static ulong Increment(ref ulong location) => Add(ref location, 1);

    public static ulong Decrement(ref ulong location) => Add(ref location, ulong.MaxValue);

    public static nint CompareExchange(ref nint location1, nint value, nint comparand) =>
        (nint)CompareExchange(ref Unsafe.As<nint, long>(ref location1), (long)value, (long)comparand);

    public static nint Exchange(ref nint location1, nint value) =>
        (nint)Exchange(ref Unsafe.As<nint, long>(ref location1), (long)value);

    public static int And(ref int location1, int value)
    {
        int seen;
        do
            seen = location1;
        while (CompareExchange(ref location1, seen & value, seen) != seen);

        return seen;
    }

    public static int Or(ref int location1, int value)
    {
        int seen;
        do
            seen = location1;
        while (CompareExchange(ref location1, seen | value, seen) != seen);

        return seen;
    }

    public static long And(ref long location1, long value)
    {
        long seen;
        do
            seen = location1;
        while (CompareExchange(ref location1, seen & value, seen) != seen);

        return seen;
    }

    public static long Or(ref long location1, long value)
    {
        long seen;
        do
            seen = location1;
        while (CompareExchange(ref location1, seen | value, seen) != seen);

        return seen;
    }

    [Intrinsic]
    private static extern int ExchangeAdd(ref int location, int value);

    [Intrinsic]
    private static extern long ExchangeAdd(ref long location, long value);
}
