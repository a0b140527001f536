namespace System.Numerics;

/// <summary>The operations that the numeric types offer as their own, each written once.</summary>
internal static class GenericMath
{
    public static T CopySign<T>(T value, T sign) where T : INumber<T> =>
        T.IsNegative(value) == T.IsNegative(sign) ? value : checked(-value);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Clamp<T>(T value, T min, T max) where T : INumber<T>
    {
        if (min > max)
            Throw.InvertedRange();
        return T.Min(T.Max(value, min), max);
    }

    public static T ClampNative<T>(T value, T min, T max) where T : INumber<T>
    {
        if (min > max)
            Throw.InvertedRange();
        return T.MinNative(T.MaxNative(value, min), max);
    }

    public static T MaxMagnitude<T>(T x, T y) where T : INumber<T> => T.IsNaN(x) || HasLargerMagnitude(x, y) ? x : y;

    public static T MinMagnitude<T>(T x, T y) where T : INumber<T> => T.IsNaN(x) || HasLargerMagnitude(y, x) ? x : y;

    public static T MaxMagnitudeNumber<T>(T x, T y) where T : INumber<T> =>
        T.IsNaN(y) || HasLargerMagnitude(x, y) ? x : y;

    public static T MinMagnitudeNumber<T>(T x, T y) where T : INumber<T> =>
        T.IsNaN(y) || HasLargerMagnitude(y, x) ? x : y;

    public static T MaxNumber<T>(T x, T y) where T : INumber<T> => T.IsNaN(x) ? y : T.IsNaN(y) ? x : T.Max(x, y);

    public static T MinNumber<T>(T x, T y) where T : INumber<T> => T.IsNaN(x) ? y : T.IsNaN(y) ? x : T.Min(x, y);

    public static T RotateLeft<T>(T value, int amount, int width) where T : IBinaryInteger<T>
    {
        amount = (amount % width + width) % width;
        return amount == 0 ? value : value << amount | value >>> (width - amount);
    }

    /// <summary>
    /// A tie goes to the positive one. The sum of opposite signs cannot overflow, as an absolute value could.
    /// </summary>
    private static bool HasLargerMagnitude<T>(T x, T y) where T : INumber<T>
    {
        if (T.IsNegative(x) == T.IsNegative(y))
            return T.IsNegative(x) ? x < y : x > y;

        return T.IsNegative(x) ? x + y < T.Zero : x + y >= T.Zero || x == -y;
    }
}
