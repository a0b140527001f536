namespace System.Threading;

/// <summary>Reads and writes that are not reordered or removed.</summary>
public static class Volatile
{
    public static bool Read(ref readonly bool location) => Load(in location);
    public static byte Read(ref readonly byte location) => Load(in location);
    public static sbyte Read(ref readonly sbyte location) => Load(in location);
    public static short Read(ref readonly short location) => Load(in location);
    public static ushort Read(ref readonly ushort location) => Load(in location);
    public static int Read(ref readonly int location) => Load(in location);
    public static uint Read(ref readonly uint location) => Load(in location);
    public static long Read(ref readonly long location) => Load(in location);
    public static ulong Read(ref readonly ulong location) => Load(in location);
    public static nint Read(ref readonly nint location) => Load(in location);
    public static nuint Read(ref readonly nuint location) => Load(in location);
    public static float Read(ref readonly float location) => Load(in location);
    public static double Read(ref readonly double location) => Load(in location);
    [return: NotNullIfNotNull(nameof(location))]
    public static T Read<T>([NotNullIfNotNull(nameof(location))] ref readonly T location) where T : class? =>
        Unsafe.As<T>(Unsafe.As<T, Reference>(ref Unsafe.AsRef(in location)).Value);

    public static void Write(ref bool location, bool value) => Store(ref location, value);
    public static void Write(ref byte location, byte value) => Store(ref location, value);
    public static void Write(ref sbyte location, sbyte value) => Store(ref location, value);
    public static void Write(ref short location, short value) => Store(ref location, value);
    public static void Write(ref ushort location, ushort value) => Store(ref location, value);
    public static void Write(ref int location, int value) => Store(ref location, value);
    public static void Write(ref uint location, uint value) => Store(ref location, value);
    public static void Write(ref long location, long value) => Store(ref location, value);
    public static void Write(ref ulong location, ulong value) => Store(ref location, value);
    public static void Write(ref nint location, nint value) => Store(ref location, value);
    public static void Write(ref nuint location, nuint value) => Store(ref location, value);
    public static void Write(ref float location, float value) => Store(ref location, value);
    public static void Write(ref double location, double value) => Store(ref location, value);
    public static void Write<T>([NotNullIfNotNull(nameof(value))] ref T location, T value) where T : class? =>
        Unsafe.As<T, Reference>(ref location).Value = value;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static T Load<T>(ref readonly T location)
    {
        nint bits = Unsafe.SizeOf<T>() switch
        {
            1 => Unsafe.As<T, Bits>(ref Unsafe.AsRef(in location)).Byte,
            2 => Unsafe.As<T, Bits>(ref Unsafe.AsRef(in location)).Short,
            4 => Unsafe.As<T, Bits>(ref Unsafe.AsRef(in location)).Int,
            _ => Unsafe.As<T, Bits>(ref Unsafe.AsRef(in location)).Word,
        };
        return Unsafe.As<nint, T>(ref bits);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void Store<T>(ref T location, T value)
    {
        ref Bits target = ref Unsafe.As<T, Bits>(ref location);
        if (Unsafe.SizeOf<T>() == 1)
            target.Byte = Unsafe.As<T, byte>(ref value);
        else if (Unsafe.SizeOf<T>() == 2)
            target.Short = Unsafe.As<T, short>(ref value);
        else if (Unsafe.SizeOf<T>() == 4)
            target.Int = Unsafe.As<T, int>(ref value);
        else
            target.Word = Unsafe.As<T, nint>(ref value);
    }

    // C# makes a volatile access only of a field, so a variable is viewed as one of these.
    [StructLayout(LayoutKind.Explicit)]
    private struct Bits
    {
        [FieldOffset(0)] public volatile byte Byte;
        [FieldOffset(0)] public volatile short Short;
        [FieldOffset(0)] public volatile int Int;
        [FieldOffset(0)] public volatile nint Word;
    }

    private struct Reference
    {
        public volatile object Value;
    }
}
