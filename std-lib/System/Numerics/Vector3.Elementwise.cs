namespace System.Numerics;

/// <summary>The rarer operations on each element, which <see cref="Vector"/> does.</summary>
public partial struct Vector3
{
    public static Vector3 AllBitsSet => ~Zero;

    public static Vector3 E => new(float.E);

    public static Vector3 Pi => new(float.Pi);

    public static Vector3 Tau => new(float.Tau);

    public static Vector3 Epsilon => new(float.Epsilon);

    public static Vector3 NaN => new(float.NaN);

    public static Vector3 NegativeZero => new(float.NegativeZero);

    public static Vector3 NegativeInfinity => new(float.NegativeInfinity);

    public static Vector3 PositiveInfinity => new(float.PositiveInfinity);

    /// <summary>The spare elements repeat the first, which changes no answer about all or any.</summary>
    private readonly Vector<float> Wide => new([X, Y, Z, X, X, X, X, X]);

    public static Vector3 operator &(Vector3 left, Vector3 right) => Narrow(left.Wide & right.Wide);

    public static Vector3 operator |(Vector3 left, Vector3 right) => Narrow(left.Wide | right.Wide);

    public static Vector3 operator ^(Vector3 left, Vector3 right) => Narrow(left.Wide ^ right.Wide);

    public static Vector3 operator ~(Vector3 value) => Narrow(~value.Wide);

    public static Vector3 operator <<(Vector3 value, int shiftAmount) => Narrow(value.Wide << shiftAmount);

    public static Vector3 operator >>(Vector3 value, int shiftAmount) => Narrow(value.Wide >> shiftAmount);

    public static Vector3 operator >>>(Vector3 value, int shiftAmount) => Narrow(value.Wide >>> shiftAmount);

    public static Vector3 AndNot(Vector3 left, Vector3 right) => Narrow(Vector.AndNot(left.Wide, right.Wide));

    public static Vector3 BitwiseAnd(Vector3 left, Vector3 right) => Narrow(Vector.BitwiseAnd(left.Wide, right.Wide));

    public static Vector3 BitwiseOr(Vector3 left, Vector3 right) => Narrow(Vector.BitwiseOr(left.Wide, right.Wide));

    public static Vector3 Xor(Vector3 left, Vector3 right) => Narrow(Vector.Xor(left.Wide, right.Wide));

    public static Vector3 OnesComplement(Vector3 value) => Narrow(Vector.OnesComplement(value.Wide));

    public static Vector3 ConditionalSelect(Vector3 condition, Vector3 left, Vector3 right) =>
        Narrow(Vector.ConditionalSelect(condition.Wide, left.Wide, right.Wide));

    public static Vector3 CopySign(Vector3 value, Vector3 sign) => Narrow(Vector.CopySign(value.Wide, sign.Wide));

    public static Vector3 ClampNative(Vector3 value1, Vector3 min, Vector3 max) =>
        Narrow(Vector.ClampNative(value1.Wide, min.Wide, max.Wide));

    public static Vector3 MaxMagnitude(Vector3 value1, Vector3 value2) =>
        Narrow(Vector.MaxMagnitude(value1.Wide, value2.Wide));

    public static Vector3 MaxMagnitudeNumber(Vector3 value1, Vector3 value2) =>
        Narrow(Vector.MaxMagnitudeNumber(value1.Wide, value2.Wide));

    public static Vector3 MaxNative(Vector3 value1, Vector3 value2) =>
        Narrow(Vector.MaxNative(value1.Wide, value2.Wide));

    public static Vector3 MaxNumber(Vector3 value1, Vector3 value2) =>
        Narrow(Vector.MaxNumber(value1.Wide, value2.Wide));

    public static Vector3 MinMagnitude(Vector3 value1, Vector3 value2) =>
        Narrow(Vector.MinMagnitude(value1.Wide, value2.Wide));

    public static Vector3 MinMagnitudeNumber(Vector3 value1, Vector3 value2) =>
        Narrow(Vector.MinMagnitudeNumber(value1.Wide, value2.Wide));

    public static Vector3 MinNative(Vector3 value1, Vector3 value2) =>
        Narrow(Vector.MinNative(value1.Wide, value2.Wide));

    public static Vector3 MinNumber(Vector3 value1, Vector3 value2) =>
        Narrow(Vector.MinNumber(value1.Wide, value2.Wide));

    public static Vector3 Sin(Vector3 vector) => Narrow(Vector.Sin(vector.Wide));

    public static Vector3 Cos(Vector3 vector) => Narrow(Vector.Cos(vector.Wide));

    public static Vector3 Exp(Vector3 vector) => Narrow(Vector.Exp(vector.Wide));

    public static Vector3 Log(Vector3 vector) => Narrow(Vector.Log(vector.Wide));

    public static Vector3 Log2(Vector3 vector) => Narrow(Vector.Log2(vector.Wide));

    public static Vector3 Round(Vector3 vector) => Narrow(Vector.Round(vector.Wide));

    public static Vector3 Truncate(Vector3 vector) => Narrow(Vector.Truncate(vector.Wide));

    public static Vector3 DegreesToRadians(Vector3 degrees) => Narrow(Vector.DegreesToRadians(degrees.Wide));

    public static Vector3 RadiansToDegrees(Vector3 radians) => Narrow(Vector.RadiansToDegrees(radians.Wide));

    public static Vector3 IsEvenInteger(Vector3 vector) => Narrow(Vector.IsEvenInteger(vector.Wide));

    public static Vector3 IsFinite(Vector3 vector) => Narrow(Vector.IsFinite(vector.Wide));

    public static Vector3 IsInfinity(Vector3 vector) => Narrow(Vector.IsInfinity(vector.Wide));

    public static Vector3 IsInteger(Vector3 vector) => Narrow(Vector.IsInteger(vector.Wide));

    public static Vector3 IsNaN(Vector3 vector) => Narrow(Vector.IsNaN(vector.Wide));

    public static Vector3 IsNegative(Vector3 vector) => Narrow(Vector.IsNegative(vector.Wide));

    public static Vector3 IsNegativeInfinity(Vector3 vector) => Narrow(Vector.IsNegativeInfinity(vector.Wide));

    public static Vector3 IsNormal(Vector3 vector) => Narrow(Vector.IsNormal(vector.Wide));

    public static Vector3 IsOddInteger(Vector3 vector) => Narrow(Vector.IsOddInteger(vector.Wide));

    public static Vector3 IsPositive(Vector3 vector) => Narrow(Vector.IsPositive(vector.Wide));

    public static Vector3 IsPositiveInfinity(Vector3 vector) => Narrow(Vector.IsPositiveInfinity(vector.Wide));

    public static Vector3 IsSubnormal(Vector3 vector) => Narrow(Vector.IsSubnormal(vector.Wide));

    public static Vector3 IsZero(Vector3 vector) => Narrow(Vector.IsZero(vector.Wide));

    public static Vector3 Hypot(Vector3 x, Vector3 y) => Narrow(Vector.Hypot(x.Wide, y.Wide));

    public static Vector3 Lerp(Vector3 value1, Vector3 value2, Vector3 amount) =>
        Narrow(Vector.Lerp(value1.Wide, value2.Wide, amount.Wide));

    public static Vector3 FusedMultiplyAdd(Vector3 left, Vector3 right, Vector3 addend) =>
        Narrow(Vector.FusedMultiplyAdd(left.Wide, right.Wide, addend.Wide));

    public static Vector3 MultiplyAddEstimate(Vector3 left, Vector3 right, Vector3 addend) =>
        Narrow(Vector.MultiplyAddEstimate(left.Wide, right.Wide, addend.Wide));

    public static Vector3 Round(Vector3 vector, MidpointRounding mode) => Narrow(Vector.Round(vector.Wide, mode));

    public static (Vector3 Sin, Vector3 Cos) SinCos(Vector3 vector) => (Sin(vector), Cos(vector));

    public static Vector3 Equals(Vector3 left, Vector3 right) => Narrow(Vector.Equals<float>(left.Wide, right.Wide));

    public static bool EqualsAll(Vector3 left, Vector3 right) => Vector.EqualsAll(left.Wide, right.Wide);

    public static bool EqualsAny(Vector3 left, Vector3 right) => Vector.EqualsAny(left.Wide, right.Wide);

    public static Vector3 GreaterThan(Vector3 left, Vector3 right) =>
        Narrow(Vector.GreaterThan<float>(left.Wide, right.Wide));

    public static bool GreaterThanAll(Vector3 left, Vector3 right) => Vector.GreaterThanAll(left.Wide, right.Wide);

    public static bool GreaterThanAny(Vector3 left, Vector3 right) => Vector.GreaterThanAny(left.Wide, right.Wide);

    public static Vector3 GreaterThanOrEqual(Vector3 left, Vector3 right) =>
        Narrow(Vector.GreaterThanOrEqual<float>(left.Wide, right.Wide));

    public static bool GreaterThanOrEqualAll(Vector3 left, Vector3 right) =>
        Vector.GreaterThanOrEqualAll(left.Wide, right.Wide);

    public static bool GreaterThanOrEqualAny(Vector3 left, Vector3 right) =>
        Vector.GreaterThanOrEqualAny(left.Wide, right.Wide);

    public static Vector3 LessThan(Vector3 left, Vector3 right) =>
        Narrow(Vector.LessThan<float>(left.Wide, right.Wide));

    public static bool LessThanAll(Vector3 left, Vector3 right) => Vector.LessThanAll(left.Wide, right.Wide);

    public static bool LessThanAny(Vector3 left, Vector3 right) => Vector.LessThanAny(left.Wide, right.Wide);

    public static Vector3 LessThanOrEqual(Vector3 left, Vector3 right) =>
        Narrow(Vector.LessThanOrEqual<float>(left.Wide, right.Wide));

    public static bool LessThanOrEqualAll(Vector3 left, Vector3 right) =>
        Vector.LessThanOrEqualAll(left.Wide, right.Wide);

    public static bool LessThanOrEqualAny(Vector3 left, Vector3 right) =>
        Vector.LessThanOrEqualAny(left.Wide, right.Wide);

    public static bool All(Vector3 vector, float value) => AllWhereAllBitsSet(Equals(vector, new Vector3(value)));

    public static bool AllWhereAllBitsSet(Vector3 vector) => !Vector.Flags(vector.Wide)[..3].Contains(false);

    public static bool Any(Vector3 vector, float value) => AnyWhereAllBitsSet(Equals(vector, new Vector3(value)));

    public static bool AnyWhereAllBitsSet(Vector3 vector) => Vector.Flags(vector.Wide)[..3].Contains(true);

    public static bool None(Vector3 vector, float value) => NoneWhereAllBitsSet(Equals(vector, new Vector3(value)));

    public static bool NoneWhereAllBitsSet(Vector3 vector) => !Vector.Flags(vector.Wide)[..3].Contains(true);

    public static int Count(Vector3 vector, float value) => CountWhereAllBitsSet(Equals(vector, new Vector3(value)));

    public static int CountWhereAllBitsSet(Vector3 vector) => Vector.Flags(vector.Wide)[..3].Count(true);

    public static int IndexOf(Vector3 vector, float value) =>
        IndexOfWhereAllBitsSet(Equals(vector, new Vector3(value)));

    public static int IndexOfWhereAllBitsSet(Vector3 vector) => Vector.Flags(vector.Wide)[..3].IndexOf(true);

    public static int LastIndexOf(Vector3 vector, float value) =>
        LastIndexOfWhereAllBitsSet(Equals(vector, new Vector3(value)));

    public static int LastIndexOfWhereAllBitsSet(Vector3 vector) => Vector.Flags(vector.Wide)[..3].LastIndexOf(true);

    public static Vector3 Shuffle(Vector3 vector, byte xIndex, byte yIndex, byte zIndex) =>
        new(vector.At(xIndex), vector.At(yIndex), vector.At(zIndex));

    public static unsafe Vector3 Load(float* source) => LoadUnsafe(in *source);

    public static unsafe Vector3 LoadAligned(float* source) => LoadUnsafe(in *source);

    public static unsafe Vector3 LoadAlignedNonTemporal(float* source) => LoadUnsafe(in *source);

    public static Vector3 LoadUnsafe(ref readonly float source) => LoadUnsafe(in source, 0);

    public static Vector3 LoadUnsafe(ref readonly float source, nuint elementOffset) =>
        Unsafe.As<float, Vector3>(ref Unsafe.Add(ref Unsafe.AsRef(in source), elementOffset));

    private static Vector3 Narrow(Vector<float> wide) => new(wide.Elements);

    private readonly float At(byte index) => index < Elements.Length ? Elements[index] : 0;
}
