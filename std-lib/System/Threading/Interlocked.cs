namespace System.Threading;

/// <summary>Atomic operations on shared variables.</summary>
public static class Interlocked
{
    [Intrinsic]
    public static extern int CompareExchange(ref int location1, int value, int comparand);

    [Intrinsic]
    public static extern int Exchange(ref int location1, int value);

    [Intrinsic]
    public static extern long CompareExchange(ref long location1, long value, long comparand);

    [Intrinsic]
    public static extern long Exchange(ref long location1, long value);

    [return: NotNullIfNotNull(nameof(location1))]
    [Intrinsic]
    public static extern object? CompareExchange(ref object? location1, object? value, object? comparand);

    [return: NotNullIfNotNull(nameof(location1))]
    [Intrinsic]
    public static extern object? Exchange([NotNullIfNotNull(nameof(value))] ref object? location1, object? value);

    [Intrinsic]
    public static extern void MemoryBarrier();

    public static byte CompareExchange(ref byte location1, byte value, byte comparand) =>
        CompareExchange<byte>(ref location1, value, comparand);

    public static byte Exchange(ref byte location1, byte value) => Exchange<byte>(ref location1, value);

    public static sbyte CompareExchange(ref sbyte location1, sbyte value, sbyte comparand) =>
        CompareExchange<sbyte>(ref location1, value, comparand);

    public static sbyte Exchange(ref sbyte location1, sbyte value) => Exchange<sbyte>(ref location1, value);

    public static short CompareExchange(ref short location1, short value, short comparand) =>
        CompareExchange<short>(ref location1, value, comparand);

    public static short Exchange(ref short location1, short value) => Exchange<short>(ref location1, value);

    public static ushort CompareExchange(ref ushort location1, ushort value, ushort comparand) =>
        CompareExchange<ushort>(ref location1, value, comparand);

    public static ushort Exchange(ref ushort location1, ushort value) => Exchange<ushort>(ref location1, value);

    public static uint CompareExchange(ref uint location1, uint value, uint comparand) =>
        CompareExchange<uint>(ref location1, value, comparand);

    public static uint Exchange(ref uint location1, uint value) => Exchange<uint>(ref location1, value);

    public static ulong CompareExchange(ref ulong location1, ulong value, ulong comparand) =>
        CompareExchange<ulong>(ref location1, value, comparand);

    public static ulong Exchange(ref ulong location1, ulong value) => Exchange<ulong>(ref location1, value);

    public static nint CompareExchange(ref nint location1, nint value, nint comparand) =>
        CompareExchange<nint>(ref location1, value, comparand);

    public static nint Exchange(ref nint location1, nint value) => Exchange<nint>(ref location1, value);

    public static nuint CompareExchange(ref nuint location1, nuint value, nuint comparand) =>
        CompareExchange<nuint>(ref location1, value, comparand);

    public static nuint Exchange(ref nuint location1, nuint value) => Exchange<nuint>(ref location1, value);

    public static float CompareExchange(ref float location1, float value, float comparand) =>
        CompareExchange<float>(ref location1, value, comparand);

    public static float Exchange(ref float location1, float value) => Exchange<float>(ref location1, value);

    public static double CompareExchange(ref double location1, double value, double comparand) =>
        CompareExchange<double>(ref location1, value, comparand);

    public static double Exchange(ref double location1, double value) => Exchange<double>(ref location1, value);

    /// <summary>For a reference, a primitive or an enum. Values are compared by their bits.</summary>
    [return: NotNullIfNotNull(nameof(location1))]
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T CompareExchange<T>(ref T location1, T value, T comparand)
    {
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>())
            return As<object, T>(CompareExchange(
                ref Unsafe.As<T, object>(ref location1), As<T, object>(value), As<T, object>(comparand)));
        if (Unsafe.SizeOf<T>() == sizeof(long))
            return As<long, T>(
                CompareExchange(ref Unsafe.As<T, long>(ref location1), As<T, long>(value), As<T, long>(comparand)));
        if (Unsafe.SizeOf<T>() == sizeof(int))
            return As<int, T>(
                CompareExchange(ref Unsafe.As<T, int>(ref location1), As<T, int>(value), As<T, int>(comparand)));

        return ExchangeNarrow(ref location1, value, Widen(comparand));
    }

    /// <summary>For a reference, a primitive or an enum.</summary>
    [return: NotNullIfNotNull(nameof(location1))]
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Exchange<T>([NotNullIfNotNull(nameof(value))] ref T location1, T value)
    {
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>())
            return As<object, T>(Exchange(ref Unsafe.As<T, object>(ref location1), As<T, object>(value)));
        if (Unsafe.SizeOf<T>() == sizeof(long))
            return As<long, T>(Exchange(ref Unsafe.As<T, long>(ref location1), As<T, long>(value)));
        if (Unsafe.SizeOf<T>() == sizeof(int))
            return As<int, T>(Exchange(ref Unsafe.As<T, int>(ref location1), As<T, int>(value)));

        return ExchangeNarrow(ref location1, value, null);
    }

    public static int Add(ref int location1, int value) => ExchangeAdd(ref location1, value) + value;

    public static int Increment(ref int location) => Add(ref location, 1);

    public static int Decrement(ref int location) => Add(ref location, -1);

    public static int And(ref int location1, int value) => Mask(ref location1, value, 0);

    public static int Or(ref int location1, int value) => Mask(ref location1, -1, value);

    public static long Add(ref long location1, long value) => ExchangeAdd(ref location1, value) + value;

    public static long Increment(ref long location) => Add(ref location, 1);

    public static long Decrement(ref long location) => Add(ref location, -1);

    public static long Read(ref readonly long location) => Add(ref Unsafe.AsRef(in location), 0);

    public static long And(ref long location1, long value) => Mask(ref location1, value, 0);

    public static long Or(ref long location1, long value) => Mask(ref location1, -1, value);

    public static uint Add(ref uint location1, uint value) =>
        (uint)Add(ref Unsafe.As<uint, int>(ref location1), (int)value);

    public static uint Increment(ref uint location) => Add(ref location, 1);

    public static uint Decrement(ref uint location) => Add(ref location, uint.MaxValue);

    public static uint And(ref uint location1, uint value) =>
        (uint)And(ref Unsafe.As<uint, int>(ref location1), (int)value);

    public static uint Or(ref uint location1, uint value) =>
        (uint)Or(ref Unsafe.As<uint, int>(ref location1), (int)value);

    public static ulong Add(ref ulong location1, ulong value) =>
        (ulong)Add(ref Unsafe.As<ulong, long>(ref location1), (long)value);

    public static ulong Increment(ref ulong location) => Add(ref location, 1);

    public static ulong Decrement(ref ulong location) => Add(ref location, ulong.MaxValue);

    public static ulong Read(ref readonly ulong location) => Add(ref Unsafe.AsRef(in location), 0);

    public static ulong And(ref ulong location1, ulong value) =>
        (ulong)And(ref Unsafe.As<ulong, long>(ref location1), (long)value);

    public static ulong Or(ref ulong location1, ulong value) =>
        (ulong)Or(ref Unsafe.As<ulong, long>(ref location1), (long)value);

    private static int Mask(ref int location, int kept, int set)
    {
        int seen;
        do
            seen = Volatile.Read(ref location);
        while (CompareExchange(ref location, seen & kept | set, seen) != seen);

        return seen;
    }

    private static long Mask(ref long location, long kept, long set)
    {
        long seen;
        do
            seen = Volatile.Read(ref location);
        while (CompareExchange(ref location, seen & kept | set, seen) != seen);

        return seen;
    }

    private static TTo As<TFrom, TTo>(TFrom value) => Unsafe.As<TFrom, TTo>(ref value);

    private static int Widen<T>(T value) => Unsafe.SizeOf<T>() switch
    {
        1 => As<T, byte>(value),
        2 => As<T, ushort>(value),
        _ => throw new NotSupportedException("Only a reference, a primitive or an enum can be exchanged."),
    };

    /// <summary>Exchanges one or two bytes by exchanging the aligned word that they are in.</summary>
    private static unsafe T ExchangeNarrow<T>(ref T location, T value, int? comparand)
    {
        int offset = (int)((nint)Unsafe.AsPointer(
            ref location) & 3), shift = 8 * offset, mask = (1 << 8 * Unsafe.SizeOf<T>()) - 1;
        ref int word = ref Unsafe.As<T, int>(ref Unsafe.AddByteOffset(ref location, (nint)(-offset)));
        while (true)
        {
            int seen = Volatile.Read(ref word), old = seen >> shift & mask;
            if (old != (comparand ?? old)
                || CompareExchange(ref word, seen & ~(mask << shift) | Widen(value) << shift, seen) == seen)
                return As<int, T>(old);
        }
    }

    [Intrinsic]
    private static extern int ExchangeAdd(ref int location, int value);

    [Intrinsic]
    private static extern long ExchangeAdd(ref long location, long value);
}
