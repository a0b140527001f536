namespace System.Numerics;

/// <summary>Compares vectors. An element of a result has all its bits set for true, and none for false.</summary>
public static partial class Vector
{
    public static Vector<T> ConditionalSelect<T>(Vector<T> condition, Vector<T> left, Vector<T> right) =>
        condition & left | ~condition & right;

    public static Vector<float> ConditionalSelect(Vector<int> condition, Vector<float> left, Vector<float> right) =>
        ConditionalSelect((Vector<float>)condition, left, right);

    public static Vector<double> ConditionalSelect(Vector<long> condition, Vector<double> left, Vector<double> right) =>
        ConditionalSelect((Vector<double>)condition, left, right);

    public static Vector<T> Equals<T>(Vector<T> left, Vector<T> right) => left.Apply(ElementOperation.Equal, right);

    public static Vector<int> Equals(Vector<float> left, Vector<float> right) =>
        (Vector<int>)Equals<float>(left, right);

    public static Vector<int> Equals(Vector<int> left, Vector<int> right) => Equals<int>(left, right);

    public static Vector<long> Equals(Vector<double> left, Vector<double> right) =>
        (Vector<long>)Equals<double>(left, right);

    public static Vector<long> Equals(Vector<long> left, Vector<long> right) => Equals<long>(left, right);

    public static bool EqualsAll<T>(Vector<T> left, Vector<T> right) => (~Equals(left, right)).PopCount() == 0;

    public static bool EqualsAny<T>(Vector<T> left, Vector<T> right) => Equals(left, right).PopCount() > 0;

    public static Vector<T> LessThan<T>(Vector<T> left, Vector<T> right) =>
        left.Apply(ElementOperation.LessThan, right);

    public static Vector<int> LessThan(Vector<float> left, Vector<float> right) =>
        (Vector<int>)LessThan<float>(left, right);

    public static Vector<int> LessThan(Vector<int> left, Vector<int> right) => LessThan<int>(left, right);

    public static Vector<long> LessThan(Vector<double> left, Vector<double> right) =>
        (Vector<long>)LessThan<double>(left, right);

    public static Vector<long> LessThan(Vector<long> left, Vector<long> right) => LessThan<long>(left, right);

    public static bool LessThanAll<T>(Vector<T> left, Vector<T> right) => (~LessThan(left, right)).PopCount() == 0;

    public static bool LessThanAny<T>(Vector<T> left, Vector<T> right) => LessThan(left, right).PopCount() > 0;

    public static Vector<T> LessThanOrEqual<T>(Vector<T> left, Vector<T> right) =>
        left.Apply(ElementOperation.LessThanOrEqual, right);

    public static Vector<int> LessThanOrEqual(Vector<float> left, Vector<float> right) =>
        (Vector<int>)LessThanOrEqual<float>(left, right);

    public static Vector<int> LessThanOrEqual(Vector<int> left, Vector<int> right) => LessThanOrEqual<int>(left, right);

    public static Vector<long> LessThanOrEqual(Vector<double> left, Vector<double> right) =>
        (Vector<long>)LessThanOrEqual<double>(left, right);

    public static Vector<long> LessThanOrEqual(Vector<long> left, Vector<long> right) =>
        LessThanOrEqual<long>(left, right);

    public static bool LessThanOrEqualAll<T>(Vector<T> left, Vector<T> right) =>
        (~LessThanOrEqual(left, right)).PopCount() == 0;

    public static bool LessThanOrEqualAny<T>(Vector<T> left, Vector<T> right) =>
        LessThanOrEqual(left, right).PopCount() > 0;

    public static Vector<T> GreaterThan<T>(Vector<T> left, Vector<T> right) => LessThan(right, left);

    public static Vector<int> GreaterThan(Vector<float> left, Vector<float> right) =>
        (Vector<int>)GreaterThan<float>(left, right);

    public static Vector<int> GreaterThan(Vector<int> left, Vector<int> right) => GreaterThan<int>(left, right);

    public static Vector<long> GreaterThan(Vector<double> left, Vector<double> right) =>
        (Vector<long>)GreaterThan<double>(left, right);

    public static Vector<long> GreaterThan(Vector<long> left, Vector<long> right) => GreaterThan<long>(left, right);

    public static bool GreaterThanAll<T>(Vector<T> left, Vector<T> right) =>
        (~GreaterThan(left, right)).PopCount() == 0;

    public static bool GreaterThanAny<T>(Vector<T> left, Vector<T> right) => GreaterThan(left, right).PopCount() > 0;

    public static Vector<T> GreaterThanOrEqual<T>(Vector<T> left, Vector<T> right) => LessThanOrEqual(right, left);

    public static Vector<int> GreaterThanOrEqual(Vector<float> left, Vector<float> right) =>
        (Vector<int>)GreaterThanOrEqual<float>(left, right);

    public static Vector<int> GreaterThanOrEqual(Vector<int> left, Vector<int> right) =>
        GreaterThanOrEqual<int>(left, right);

    public static Vector<long> GreaterThanOrEqual(Vector<double> left, Vector<double> right) =>
        (Vector<long>)GreaterThanOrEqual<double>(left, right);

    public static Vector<long> GreaterThanOrEqual(Vector<long> left, Vector<long> right) =>
        GreaterThanOrEqual<long>(left, right);

    public static bool GreaterThanOrEqualAll<T>(Vector<T> left, Vector<T> right) =>
        (~GreaterThanOrEqual(left, right)).PopCount() == 0;

    public static bool GreaterThanOrEqualAny<T>(Vector<T> left, Vector<T> right) =>
        GreaterThanOrEqual(left, right).PopCount() > 0;

    public static Vector<T> IsEvenInteger<T>(Vector<T> vector) => vector.Apply(ElementOperation.IsEvenInteger, vector);

    public static Vector<T> IsFinite<T>(Vector<T> vector) => vector.Apply(ElementOperation.IsFinite, vector);

    public static Vector<T> IsInfinity<T>(Vector<T> vector) => vector.Apply(ElementOperation.IsInfinity, vector);

    public static Vector<T> IsInteger<T>(Vector<T> vector) => vector.Apply(ElementOperation.IsInteger, vector);

    public static Vector<T> IsNaN<T>(Vector<T> vector) => vector.Apply(ElementOperation.IsNaN, vector);

    public static Vector<T> IsNegative<T>(Vector<T> vector) => vector.Apply(ElementOperation.IsNegative, vector);

    public static Vector<T> IsNegativeInfinity<T>(Vector<T> vector) =>
        vector.Apply(ElementOperation.IsNegativeInfinity, vector);

    public static Vector<T> IsNormal<T>(Vector<T> vector) => vector.Apply(ElementOperation.IsNormal, vector);

    public static Vector<T> IsOddInteger<T>(Vector<T> vector) => vector.Apply(ElementOperation.IsOddInteger, vector);

    public static Vector<T> IsPositive<T>(Vector<T> vector) => vector.Apply(ElementOperation.IsPositive, vector);

    public static Vector<T> IsPositiveInfinity<T>(Vector<T> vector) =>
        vector.Apply(ElementOperation.IsPositiveInfinity, vector);

    public static Vector<T> IsSubnormal<T>(Vector<T> vector) => vector.Apply(ElementOperation.IsSubnormal, vector);

    public static Vector<T> IsZero<T>(Vector<T> vector) => vector.Apply(ElementOperation.IsZero, vector);

    public static bool All<T>(Vector<T> vector, T value) => AllWhereAllBitsSet(Equals(vector, new Vector<T>(value)));

    public static bool AllWhereAllBitsSet<T>(Vector<T> vector) => !Flags(vector).Contains(false);

    public static bool Any<T>(Vector<T> vector, T value) => AnyWhereAllBitsSet(Equals(vector, new Vector<T>(value)));

    public static bool AnyWhereAllBitsSet<T>(Vector<T> vector) => Flags(vector).Contains(true);

    public static bool None<T>(Vector<T> vector, T value) => NoneWhereAllBitsSet(Equals(vector, new Vector<T>(value)));

    public static bool NoneWhereAllBitsSet<T>(Vector<T> vector) => !Flags(vector).Contains(true);

    public static int Count<T>(Vector<T> vector, T value) => CountWhereAllBitsSet(Equals(vector, new Vector<T>(value)));

    public static int CountWhereAllBitsSet<T>(Vector<T> vector) => Flags(vector).Count(true);

    public static int IndexOf<T>(Vector<T> vector, T value) =>
        IndexOfWhereAllBitsSet(Equals(vector, new Vector<T>(value)));

    public static int IndexOfWhereAllBitsSet<T>(Vector<T> vector) => Flags(vector).IndexOf(true);

    public static int LastIndexOf<T>(Vector<T> vector, T value) =>
        LastIndexOfWhereAllBitsSet(Equals(vector, new Vector<T>(value)));

    public static int LastIndexOfWhereAllBitsSet<T>(Vector<T> vector) => Flags(vector).LastIndexOf(true);

    /// <summary>Whether each element has all its bits set.</summary>
    internal static ReadOnlySpan<bool> Flags<T>(Vector<T> mask)
    {
        Vector<byte> bytes = mask.As<T, byte>();
        int size = Unsafe.SizeOf<T>();
        var flags = new bool[Vector<T>.Count];
        for (int i = 0; i < flags.Length; i++)
            flags[i] = !bytes.Elements.Slice(i * size, size).ContainsAnyExcept(byte.MaxValue);
        return flags;
    }
}
