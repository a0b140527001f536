namespace System.Numerics;

/// <summary>The rarer operations on each element, which <see cref="Vector"/> does.</summary>
public partial struct Vector2
{
    public static Vector2 AllBitsSet => ~Zero;

    public static Vector2 E => new(float.E);

    public static Vector2 Pi => new(float.Pi);

    public static Vector2 Tau => new(float.Tau);

    public static Vector2 Epsilon => new(float.Epsilon);

    public static Vector2 NaN => new(float.NaN);

    public static Vector2 NegativeZero => new(float.NegativeZero);

    public static Vector2 NegativeInfinity => new(float.NegativeInfinity);

    public static Vector2 PositiveInfinity => new(float.PositiveInfinity);

    /// <summary>The spare elements repeat the first, which changes no answer about all or any.</summary>
    private readonly Vector<float> Wide => new([X, Y, X, X, X, X, X, X]);

    public static Vector2 operator &(Vector2 left, Vector2 right) => Narrow(left.Wide & right.Wide);

    public static Vector2 operator |(Vector2 left, Vector2 right) => Narrow(left.Wide | right.Wide);

    public static Vector2 operator ^(Vector2 left, Vector2 right) => Narrow(left.Wide ^ right.Wide);

    public static Vector2 operator ~(Vector2 value) => Narrow(~value.Wide);

    public static Vector2 operator <<(Vector2 value, int shiftAmount) => Narrow(value.Wide << shiftAmount);

    public static Vector2 operator >>(Vector2 value, int shiftAmount) => Narrow(value.Wide >> shiftAmount);

    public static Vector2 operator >>>(Vector2 value, int shiftAmount) => Narrow(value.Wide >>> shiftAmount);

    public static Vector2 AndNot(Vector2 left, Vector2 right) => Narrow(Vector.AndNot(left.Wide, right.Wide));

    public static Vector2 BitwiseAnd(Vector2 left, Vector2 right) => Narrow(Vector.BitwiseAnd(left.Wide, right.Wide));

    public static Vector2 BitwiseOr(Vector2 left, Vector2 right) => Narrow(Vector.BitwiseOr(left.Wide, right.Wide));

    public static Vector2 Xor(Vector2 left, Vector2 right) => Narrow(Vector.Xor(left.Wide, right.Wide));

    public static Vector2 OnesComplement(Vector2 value) => Narrow(Vector.OnesComplement(value.Wide));

    public static Vector2 ConditionalSelect(Vector2 condition, Vector2 left, Vector2 right) =>
        Narrow(Vector.ConditionalSelect(condition.Wide, left.Wide, right.Wide));

    public static Vector2 CopySign(Vector2 value, Vector2 sign) => Narrow(Vector.CopySign(value.Wide, sign.Wide));

    public static Vector2 ClampNative(Vector2 value1, Vector2 min, Vector2 max) =>
        Narrow(Vector.ClampNative(value1.Wide, min.Wide, max.Wide));

    public static Vector2 MaxMagnitude(Vector2 value1, Vector2 value2) =>
        Narrow(Vector.MaxMagnitude(value1.Wide, value2.Wide));

    public static Vector2 MaxMagnitudeNumber(Vector2 value1, Vector2 value2) =>
        Narrow(Vector.MaxMagnitudeNumber(value1.Wide, value2.Wide));

    public static Vector2 MaxNative(Vector2 value1, Vector2 value2) =>
        Narrow(Vector.MaxNative(value1.Wide, value2.Wide));

    public static Vector2 MaxNumber(Vector2 value1, Vector2 value2) =>
        Narrow(Vector.MaxNumber(value1.Wide, value2.Wide));

    public static Vector2 MinMagnitude(Vector2 value1, Vector2 value2) =>
        Narrow(Vector.MinMagnitude(value1.Wide, value2.Wide));

    public static Vector2 MinMagnitudeNumber(Vector2 value1, Vector2 value2) =>
        Narrow(Vector.MinMagnitudeNumber(value1.Wide, value2.Wide));

    public static Vector2 MinNative(Vector2 value1, Vector2 value2) =>
        Narrow(Vector.MinNative(value1.Wide, value2.Wide));

    public static Vector2 MinNumber(Vector2 value1, Vector2 value2) =>
        Narrow(Vector.MinNumber(value1.Wide, value2.Wide));

    public static Vector2 Sin(Vector2 vector) => Narrow(Vector.Sin(vector.Wide));

    public static Vector2 Cos(Vector2 vector) => Narrow(Vector.Cos(vector.Wide));

    public static Vector2 Exp(Vector2 vector) => Narrow(Vector.Exp(vector.Wide));

    public static Vector2 Log(Vector2 vector) => Narrow(Vector.Log(vector.Wide));

    public static Vector2 Log2(Vector2 vector) => Narrow(Vector.Log2(vector.Wide));

    public static Vector2 Round(Vector2 vector) => Narrow(Vector.Round(vector.Wide));

    public static Vector2 Truncate(Vector2 vector) => Narrow(Vector.Truncate(vector.Wide));

    public static Vector2 DegreesToRadians(Vector2 degrees) => Narrow(Vector.DegreesToRadians(degrees.Wide));

    public static Vector2 RadiansToDegrees(Vector2 radians) => Narrow(Vector.RadiansToDegrees(radians.Wide));

    public static Vector2 IsEvenInteger(Vector2 vector) => Narrow(Vector.IsEvenInteger(vector.Wide));

    public static Vector2 IsFinite(Vector2 vector) => Narrow(Vector.IsFinite(vector.Wide));

    public static Vector2 IsInfinity(Vector2 vector) => Narrow(Vector.IsInfinity(vector.Wide));

    public static Vector2 IsInteger(Vector2 vector) => Narrow(Vector.IsInteger(vector.Wide));

    public static Vector2 IsNaN(Vector2 vector) => Narrow(Vector.IsNaN(vector.Wide));

    public static Vector2 IsNegative(Vector2 vector) => Narrow(Vector.IsNegative(vector.Wide));

    public static Vector2 IsNegativeInfinity(Vector2 vector) => Narrow(Vector.IsNegativeInfinity(vector.Wide));

    public static Vector2 IsNormal(Vector2 vector) => Narrow(Vector.IsNormal(vector.Wide));

    public static Vector2 IsOddInteger(Vector2 vector) => Narrow(Vector.IsOddInteger(vector.Wide));

    public static Vector2 IsPositive(Vector2 vector) => Narrow(Vector.IsPositive(vector.Wide));

    public static Vector2 IsPositiveInfinity(Vector2 vector) => Narrow(Vector.IsPositiveInfinity(vector.Wide));

    public static Vector2 IsSubnormal(Vector2 vector) => Narrow(Vector.IsSubnormal(vector.Wide));

    public static Vector2 IsZero(Vector2 vector) => Narrow(Vector.IsZero(vector.Wide));

    public static Vector2 Hypot(Vector2 x, Vector2 y) => Narrow(Vector.Hypot(x.Wide, y.Wide));

    public static Vector2 Lerp(Vector2 value1, Vector2 value2, Vector2 amount) =>
        Narrow(Vector.Lerp(value1.Wide, value2.Wide, amount.Wide));

    public static Vector2 FusedMultiplyAdd(Vector2 left, Vector2 right, Vector2 addend) =>
        Narrow(Vector.FusedMultiplyAdd(left.Wide, right.Wide, addend.Wide));

    public static Vector2 MultiplyAddEstimate(Vector2 left, Vector2 right, Vector2 addend) =>
        Narrow(Vector.MultiplyAddEstimate(left.Wide, right.Wide, addend.Wide));

    public static Vector2 Round(Vector2 vector, MidpointRounding mode) => Narrow(Vector.Round(vector.Wide, mode));

    public static (Vector2 Sin, Vector2 Cos) SinCos(Vector2 vector) => (Sin(vector), Cos(vector));

    public static Vector2 Equals(Vector2 left, Vector2 right) => Narrow(Vector.Equals<float>(left.Wide, right.Wide));

    public static bool EqualsAll(Vector2 left, Vector2 right) => Vector.EqualsAll(left.Wide, right.Wide);

    public static bool EqualsAny(Vector2 left, Vector2 right) => Vector.EqualsAny(left.Wide, right.Wide);

    public static Vector2 GreaterThan(Vector2 left, Vector2 right) =>
        Narrow(Vector.GreaterThan<float>(left.Wide, right.Wide));

    public static bool GreaterThanAll(Vector2 left, Vector2 right) => Vector.GreaterThanAll(left.Wide, right.Wide);

    public static bool GreaterThanAny(Vector2 left, Vector2 right) => Vector.GreaterThanAny(left.Wide, right.Wide);

    public static Vector2 GreaterThanOrEqual(Vector2 left, Vector2 right) =>
        Narrow(Vector.GreaterThanOrEqual<float>(left.Wide, right.Wide));

    public static bool GreaterThanOrEqualAll(Vector2 left, Vector2 right) =>
        Vector.GreaterThanOrEqualAll(left.Wide, right.Wide);

    public static bool GreaterThanOrEqualAny(Vector2 left, Vector2 right) =>
        Vector.GreaterThanOrEqualAny(left.Wide, right.Wide);

    public static Vector2 LessThan(Vector2 left, Vector2 right) =>
        Narrow(Vector.LessThan<float>(left.Wide, right.Wide));

    public static bool LessThanAll(Vector2 left, Vector2 right) => Vector.LessThanAll(left.Wide, right.Wide);

    public static bool LessThanAny(Vector2 left, Vector2 right) => Vector.LessThanAny(left.Wide, right.Wide);

    public static Vector2 LessThanOrEqual(Vector2 left, Vector2 right) =>
        Narrow(Vector.LessThanOrEqual<float>(left.Wide, right.Wide));

    public static bool LessThanOrEqualAll(Vector2 left, Vector2 right) =>
        Vector.LessThanOrEqualAll(left.Wide, right.Wide);

    public static bool LessThanOrEqualAny(Vector2 left, Vector2 right) =>
        Vector.LessThanOrEqualAny(left.Wide, right.Wide);

    public static bool All(Vector2 vector, float value) => AllWhereAllBitsSet(Equals(vector, new Vector2(value)));

    public static bool AllWhereAllBitsSet(Vector2 vector) => !Vector.Flags(vector.Wide)[..2].Contains(false);

    public static bool Any(Vector2 vector, float value) => AnyWhereAllBitsSet(Equals(vector, new Vector2(value)));

    public static bool AnyWhereAllBitsSet(Vector2 vector) => Vector.Flags(vector.Wide)[..2].Contains(true);

    public static bool None(Vector2 vector, float value) => NoneWhereAllBitsSet(Equals(vector, new Vector2(value)));

    public static bool NoneWhereAllBitsSet(Vector2 vector) => !Vector.Flags(vector.Wide)[..2].Contains(true);

    public static int Count(Vector2 vector, float value) => CountWhereAllBitsSet(Equals(vector, new Vector2(value)));

    public static int CountWhereAllBitsSet(Vector2 vector) => Vector.Flags(vector.Wide)[..2].Count(true);

    public static int IndexOf(Vector2 vector, float value) =>
        IndexOfWhereAllBitsSet(Equals(vector, new Vector2(value)));

    public static int IndexOfWhereAllBitsSet(Vector2 vector) => Vector.Flags(vector.Wide)[..2].IndexOf(true);

    public static int LastIndexOf(Vector2 vector, float value) =>
        LastIndexOfWhereAllBitsSet(Equals(vector, new Vector2(value)));

    public static int LastIndexOfWhereAllBitsSet(Vector2 vector) => Vector.Flags(vector.Wide)[..2].LastIndexOf(true);

    public static Vector2 Shuffle(Vector2 vector, byte xIndex, byte yIndex) =>
        new(vector.At(xIndex), vector.At(yIndex));

    public static unsafe Vector2 Load(float* source) => LoadUnsafe(in *source);

    public static unsafe Vector2 LoadAligned(float* source) => LoadUnsafe(in *source);

    public static unsafe Vector2 LoadAlignedNonTemporal(float* source) => LoadUnsafe(in *source);

    public static Vector2 LoadUnsafe(ref readonly float source) => LoadUnsafe(in source, 0);

    public static Vector2 LoadUnsafe(ref readonly float source, nuint elementOffset) =>
        Unsafe.As<float, Vector2>(ref Unsafe.Add(ref Unsafe.AsRef(in source), elementOffset));

    private static Vector2 Narrow(Vector<float> wide) => new(wide.Elements);

    private readonly float At(byte index) => index < Elements.Length ? Elements[index] : 0;
}
