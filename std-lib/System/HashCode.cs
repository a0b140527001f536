namespace System;

/// <summary>Mixes the hash codes of several values into one.</summary>
public struct HashCode
{
    private const ulong Multiplier = 0x9E3779B97F4A7C15;

    private ulong _state;

    public void Add<T>(T value) => _state = Mix(_state, value);

    public void Add<T>(T value, IEqualityComparer<T>? comparer) =>
        Add(value == null ? 0 : comparer?.GetHashCode(value) ?? value.GetHashCode());

    public void AddBytes(ReadOnlySpan<byte> value)
    {
        foreach (byte item in value)
            Add(item);
    }

    public int ToHashCode() => Finish(_state);

    public static int Combine<T1>(T1 value1) => Finish(Mix(0, value1));

    public static int Combine<T1, T2>(T1 value1, T2 value2) => Finish(Mix(Mix(0, value1), value2));

    public static int Combine<T1, T2, T3>(T1 value1, T2 value2, T3 value3) =>
        Finish(Mix(Mix(Mix(0, value1), value2), value3));

    public static int Combine<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4) =>
        Finish(Mix(Mix(Mix(Mix(0, value1), value2), value3), value4));

    public static int Combine<T1, T2, T3, T4, T5>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5) =>
        Combine(Combine(value1, value2, value3, value4), value5);

    public static int Combine<T1, T2, T3, T4, T5, T6>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6) =>
        Combine(Combine(value1, value2, value3, value4), value5, value6);

    public static int Combine<T1, T2, T3, T4, T5, T6, T7>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7) =>
        Combine(Combine(value1, value2, value3, value4), value5, value6, value7);

    public static int Combine<T1, T2, T3, T4, T5, T6, T7, T8>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7, T8 value8) =>
        Combine(Combine(value1, value2, value3, value4), Combine(value5, value6, value7, value8));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong Mix<T>(ulong state, T value) =>
        ((state ^ (state >> 29)) + (uint)DefaultComparison.HashOf(value) + 1) * Multiplier;

    private static int Finish(ulong state) => (int)(state >> 32);
}
