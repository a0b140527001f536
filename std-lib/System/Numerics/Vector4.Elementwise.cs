namespace System.Numerics;

/// <summary>The rarer operations on each element, which <see cref="Vector"/> does.</summary>
public partial struct Vector4
{
    public static Vector4 AllBitsSet => ~Zero;

    public static Vector4 E => new(float.E);

    public static Vector4 Pi => new(float.Pi);

    public static Vector4 Tau => new(float.Tau);

    public static Vector4 Epsilon => new(float.Epsilon);

    public static Vector4 NaN => new(float.NaN);

    public static Vector4 NegativeZero => new(float.NegativeZero);

    public static Vector4 NegativeInfinity => new(float.NegativeInfinity);

    public static Vector4 PositiveInfinity => new(float.PositiveInfinity);

    /// <summary>The spare elements repeat the first, which changes no answer about all or any.</summary>
    private readonly Vector<float> Wide => new([X, Y, Z, W, X, X, X, X]);

    public static Vector4 operator &(Vector4 left, Vector4 right) => Narrow(left.Wide & right.Wide);

    public static Vector4 operator |(Vector4 left, Vector4 right) => Narrow(left.Wide | right.Wide);

    public static Vector4 operator ^(Vector4 left, Vector4 right) => Narrow(left.Wide ^ right.Wide);

    public static Vector4 operator ~(Vector4 value) => Narrow(~value.Wide);

    public static Vector4 operator <<(Vector4 value, int shiftAmount) => Narrow(value.Wide << shiftAmount);

    public static Vector4 operator >>(Vector4 value, int shiftAmount) => Narrow(value.Wide >> shiftAmount);

    public static Vector4 operator >>>(Vector4 value, int shiftAmount) => Narrow(value.Wide >>> shiftAmount);

    public static Vector4 AndNot(Vector4 left, Vector4 right) => Narrow(Vector.AndNot(left.Wide, right.Wide));

    public static Vector4 BitwiseAnd(Vector4 left, Vector4 right) => Narrow(Vector.BitwiseAnd(left.Wide, right.Wide));

    public static Vector4 BitwiseOr(Vector4 left, Vector4 right) => Narrow(Vector.BitwiseOr(left.Wide, right.Wide));

    public static Vector4 Xor(Vector4 left, Vector4 right) => Narrow(Vector.Xor(left.Wide, right.Wide));

    public static Vector4 OnesComplement(Vector4 value) => Narrow(Vector.OnesComplement(value.Wide));

    public static Vector4 ConditionalSelect(Vector4 condition, Vector4 left, Vector4 right) =>
        Narrow(Vector.ConditionalSelect(condition.Wide, left.Wide, right.Wide));

    public static Vector4 CopySign(Vector4 value, Vector4 sign) => Narrow(Vector.CopySign(value.Wide, sign.Wide));

    public static Vector4 ClampNative(Vector4 value1, Vector4 min, Vector4 max) =>
        Narrow(Vector.ClampNative(value1.Wide, min.Wide, max.Wide));

    public static Vector4 MaxMagnitude(Vector4 value1, Vector4 value2) =>
        Narrow(Vector.MaxMagnitude(value1.Wide, value2.Wide));

    public static Vector4 MaxMagnitudeNumber(Vector4 value1, Vector4 value2) =>
        Narrow(Vector.MaxMagnitudeNumber(value1.Wide, value2.Wide));

    public static Vector4 MaxNative(Vector4 value1, Vector4 value2) =>
        Narrow(Vector.MaxNative(value1.Wide, value2.Wide));

    public static Vector4 MaxNumber(Vector4 value1, Vector4 value2) =>
        Narrow(Vector.MaxNumber(value1.Wide, value2.Wide));

    public static Vector4 MinMagnitude(Vector4 value1, Vector4 value2) =>
        Narrow(Vector.MinMagnitude(value1.Wide, value2.Wide));

    public static Vector4 MinMagnitudeNumber(Vector4 value1, Vector4 value2) =>
        Narrow(Vector.MinMagnitudeNumber(value1.Wide, value2.Wide));

    public static Vector4 MinNative(Vector4 value1, Vector4 value2) =>
        Narrow(Vector.MinNative(value1.Wide, value2.Wide));

    public static Vector4 MinNumber(Vector4 value1, Vector4 value2) =>
        Narrow(Vector.MinNumber(value1.Wide, value2.Wide));

    public static Vector4 Sin(Vector4 vector) => Narrow(Vector.Sin(vector.Wide));

    public static Vector4 Cos(Vector4 vector) => Narrow(Vector.Cos(vector.Wide));

    public static Vector4 Exp(Vector4 vector) => Narrow(Vector.Exp(vector.Wide));

    public static Vector4 Log(Vector4 vector) => Narrow(Vector.Log(vector.Wide));

    public static Vector4 Log2(Vector4 vector) => Narrow(Vector.Log2(vector.Wide));

    public static Vector4 Round(Vector4 vector) => Narrow(Vector.Round(vector.Wide));

    public static Vector4 Truncate(Vector4 vector) => Narrow(Vector.Truncate(vector.Wide));

    public static Vector4 DegreesToRadians(Vector4 degrees) => Narrow(Vector.DegreesToRadians(degrees.Wide));

    public static Vector4 RadiansToDegrees(Vector4 radians) => Narrow(Vector.RadiansToDegrees(radians.Wide));

    public static Vector4 IsEvenInteger(Vector4 vector) => Narrow(Vector.IsEvenInteger(vector.Wide));

    public static Vector4 IsFinite(Vector4 vector) => Narrow(Vector.IsFinite(vector.Wide));

    public static Vector4 IsInfinity(Vector4 vector) => Narrow(Vector.IsInfinity(vector.Wide));

    public static Vector4 IsInteger(Vector4 vector) => Narrow(Vector.IsInteger(vector.Wide));

    public static Vector4 IsNaN(Vector4 vector) => Narrow(Vector.IsNaN(vector.Wide));

    public static Vector4 IsNegative(Vector4 vector) => Narrow(Vector.IsNegative(vector.Wide));

    public static Vector4 IsNegativeInfinity(Vector4 vector) => Narrow(Vector.IsNegativeInfinity(vector.Wide));

    public static Vector4 IsNormal(Vector4 vector) => Narrow(Vector.IsNormal(vector.Wide));

    public static Vector4 IsOddInteger(Vector4 vector) => Narrow(Vector.IsOddInteger(vector.Wide));

    public static Vector4 IsPositive(Vector4 vector) => Narrow(Vector.IsPositive(vector.Wide));

    public static Vector4 IsPositiveInfinity(Vector4 vector) => Narrow(Vector.IsPositiveInfinity(vector.Wide));

    public static Vector4 IsSubnormal(Vector4 vector) => Narrow(Vector.IsSubnormal(vector.Wide));

    public static Vector4 IsZero(Vector4 vector) => Narrow(Vector.IsZero(vector.Wide));

    public static Vector4 Hypot(Vector4 x, Vector4 y) => Narrow(Vector.Hypot(x.Wide, y.Wide));

    public static Vector4 Lerp(Vector4 value1, Vector4 value2, Vector4 amount) =>
        Narrow(Vector.Lerp(value1.Wide, value2.Wide, amount.Wide));

    public static Vector4 FusedMultiplyAdd(Vector4 left, Vector4 right, Vector4 addend) =>
        Narrow(Vector.FusedMultiplyAdd(left.Wide, right.Wide, addend.Wide));

    public static Vector4 MultiplyAddEstimate(Vector4 left, Vector4 right, Vector4 addend) =>
        Narrow(Vector.MultiplyAddEstimate(left.Wide, right.Wide, addend.Wide));

    public static Vector4 Round(Vector4 vector, MidpointRounding mode) => Narrow(Vector.Round(vector.Wide, mode));

    public static (Vector4 Sin, Vector4 Cos) SinCos(Vector4 vector) => (Sin(vector), Cos(vector));

    public static Vector4 Equals(Vector4 left, Vector4 right) => Narrow(Vector.Equals<float>(left.Wide, right.Wide));

    public static bool EqualsAll(Vector4 left, Vector4 right) => Vector.EqualsAll(left.Wide, right.Wide);

    public static bool EqualsAny(Vector4 left, Vector4 right) => Vector.EqualsAny(left.Wide, right.Wide);

    public static Vector4 GreaterThan(Vector4 left, Vector4 right) =>
        Narrow(Vector.GreaterThan<float>(left.Wide, right.Wide));

    public static bool GreaterThanAll(Vector4 left, Vector4 right) => Vector.GreaterThanAll(left.Wide, right.Wide);

    public static bool GreaterThanAny(Vector4 left, Vector4 right) => Vector.GreaterThanAny(left.Wide, right.Wide);

    public static Vector4 GreaterThanOrEqual(Vector4 left, Vector4 right) =>
        Narrow(Vector.GreaterThanOrEqual<float>(left.Wide, right.Wide));

    public static bool GreaterThanOrEqualAll(Vector4 left, Vector4 right) =>
        Vector.GreaterThanOrEqualAll(left.Wide, right.Wide);

    public static bool GreaterThanOrEqualAny(Vector4 left, Vector4 right) =>
        Vector.GreaterThanOrEqualAny(left.Wide, right.Wide);

    public static Vector4 LessThan(Vector4 left, Vector4 right) =>
        Narrow(Vector.LessThan<float>(left.Wide, right.Wide));

    public static bool LessThanAll(Vector4 left, Vector4 right) => Vector.LessThanAll(left.Wide, right.Wide);

    public static bool LessThanAny(Vector4 left, Vector4 right) => Vector.LessThanAny(left.Wide, right.Wide);

    public static Vector4 LessThanOrEqual(Vector4 left, Vector4 right) =>
        Narrow(Vector.LessThanOrEqual<float>(left.Wide, right.Wide));

    public static bool LessThanOrEqualAll(Vector4 left, Vector4 right) =>
        Vector.LessThanOrEqualAll(left.Wide, right.Wide);

    public static bool LessThanOrEqualAny(Vector4 left, Vector4 right) =>
        Vector.LessThanOrEqualAny(left.Wide, right.Wide);

    public static bool All(Vector4 vector, float value) => AllWhereAllBitsSet(Equals(vector, new Vector4(value)));

    public static bool AllWhereAllBitsSet(Vector4 vector) => !Vector.Flags(vector.Wide)[..4].Contains(false);

    public static bool Any(Vector4 vector, float value) => AnyWhereAllBitsSet(Equals(vector, new Vector4(value)));

    public static bool AnyWhereAllBitsSet(Vector4 vector) => Vector.Flags(vector.Wide)[..4].Contains(true);

    public static bool None(Vector4 vector, float value) => NoneWhereAllBitsSet(Equals(vector, new Vector4(value)));

    public static bool NoneWhereAllBitsSet(Vector4 vector) => !Vector.Flags(vector.Wide)[..4].Contains(true);

    public static int Count(Vector4 vector, float value) => CountWhereAllBitsSet(Equals(vector, new Vector4(value)));

    public static int CountWhereAllBitsSet(Vector4 vector) => Vector.Flags(vector.Wide)[..4].Count(true);

    public static int IndexOf(Vector4 vector, float value) =>
        IndexOfWhereAllBitsSet(Equals(vector, new Vector4(value)));

    public static int IndexOfWhereAllBitsSet(Vector4 vector) => Vector.Flags(vector.Wide)[..4].IndexOf(true);

    public static int LastIndexOf(Vector4 vector, float value) =>
        LastIndexOfWhereAllBitsSet(Equals(vector, new Vector4(value)));

    public static int LastIndexOfWhereAllBitsSet(Vector4 vector) => Vector.Flags(vector.Wide)[..4].LastIndexOf(true);

    public static Vector4 Shuffle(Vector4 vector, byte xIndex, byte yIndex, byte zIndex, byte wIndex) =>
        new(vector.At(xIndex), vector.At(yIndex), vector.At(zIndex), vector.At(wIndex));

    public static unsafe Vector4 Load(float* source) => LoadUnsafe(in *source);

    public static unsafe Vector4 LoadAligned(float* source) => LoadUnsafe(in *source);

    public static unsafe Vector4 LoadAlignedNonTemporal(float* source) => LoadUnsafe(in *source);

    public static Vector4 LoadUnsafe(ref readonly float source) => LoadUnsafe(in source, 0);

    public static Vector4 LoadUnsafe(ref readonly float source, nuint elementOffset) =>
        Unsafe.As<float, Vector4>(ref Unsafe.Add(ref Unsafe.AsRef(in source), elementOffset));

    private static Vector4 Narrow(Vector<float> wide) => new(wide.Elements);

    private readonly float At(byte index) => index < Elements.Length ? Elements[index] : 0;
}
