namespace System.Numerics;

/// <summary>The elementary functions of each element of a vector.</summary>
public static partial class Vector
{
    public static Vector<float> Sin(Vector<float> vector) => Map(vector, (element, _) => float.Sin(element));

    public static Vector<float> Cos(Vector<float> vector) => Map(vector, (element, _) => float.Cos(element));

    public static Vector<float> Exp(Vector<float> vector) => Map(vector, (element, _) => float.Exp(element));

    public static Vector<float> Log(Vector<float> vector) => Map(vector, (element, _) => float.Log(element));

    public static Vector<float> Log2(Vector<float> vector) => Map(vector, (element, _) => float.Log2(element));

    public static Vector<float> Round(Vector<float> vector) => Map(vector, (element, _) => float.Round(element));

    public static Vector<float> Truncate(Vector<float> vector) => Map(vector, (element, _) => float.Truncate(element));

    public static Vector<float> DegreesToRadians(Vector<float> degrees) =>
        Map(degrees, (element, _) => float.DegreesToRadians(element));

    public static Vector<float> RadiansToDegrees(Vector<float> radians) =>
        Map(radians, (element, _) => float.RadiansToDegrees(element));

    public static Vector<float> Floor(Vector<float> value) => Map(value, (element, _) => float.Floor(element));

    public static Vector<float> Ceiling(Vector<float> value) => Map(value, (element, _) => float.Ceiling(element));

    public static Vector<float> Round(Vector<float> vector, MidpointRounding mode) =>
        Map(vector, (element, _) => float.Round(element, mode));

    public static (Vector<float> Sin, Vector<float> Cos) SinCos(Vector<float> vector) => (Sin(vector), Cos(vector));

    public static Vector<float> Hypot(Vector<float> x, Vector<float> y) =>
        Map(x, (element, i) => float.Hypot(element, y[i]));

    public static Vector<float> Lerp(Vector<float> x, Vector<float> y, Vector<float> amount) =>
        Map(x, (element, i) => float.Lerp(element, y[i], amount[i]));

    public static Vector<float> FusedMultiplyAdd(Vector<float> left, Vector<float> right, Vector<float> addend) =>
        Map(left, (element, i) => float.FusedMultiplyAdd(element, right[i], addend[i]));

    public static Vector<float> MultiplyAddEstimate(Vector<float> left, Vector<float> right, Vector<float> addend) =>
        Map(left, (element, i) => float.MultiplyAddEstimate(element, right[i], addend[i]));

    public static Vector<double> Sin(Vector<double> vector) => Map(vector, (element, _) => double.Sin(element));

    public static Vector<double> Cos(Vector<double> vector) => Map(vector, (element, _) => double.Cos(element));

    public static Vector<double> Exp(Vector<double> vector) => Map(vector, (element, _) => double.Exp(element));

    public static Vector<double> Log(Vector<double> vector) => Map(vector, (element, _) => double.Log(element));

    public static Vector<double> Log2(Vector<double> vector) => Map(vector, (element, _) => double.Log2(element));

    public static Vector<double> Round(Vector<double> vector) => Map(vector, (element, _) => double.Round(element));

    public static Vector<double> Truncate(Vector<double> vector) =>
        Map(vector, (element, _) => double.Truncate(element));

    public static Vector<double> DegreesToRadians(Vector<double> degrees) =>
        Map(degrees, (element, _) => double.DegreesToRadians(element));

    public static Vector<double> RadiansToDegrees(Vector<double> radians) =>
        Map(radians, (element, _) => double.RadiansToDegrees(element));

    public static Vector<double> Floor(Vector<double> value) => Map(value, (element, _) => double.Floor(element));

    public static Vector<double> Ceiling(Vector<double> value) => Map(value, (element, _) => double.Ceiling(element));

    public static Vector<double> Round(Vector<double> vector, MidpointRounding mode) =>
        Map(vector, (element, _) => double.Round(element, mode));

    public static (Vector<double> Sin, Vector<double> Cos) SinCos(Vector<double> vector) => (Sin(vector), Cos(vector));

    public static Vector<double> Hypot(Vector<double> x, Vector<double> y) =>
        Map(x, (element, i) => double.Hypot(element, y[i]));

    public static Vector<double> Lerp(Vector<double> x, Vector<double> y, Vector<double> amount) =>
        Map(x, (element, i) => double.Lerp(element, y[i], amount[i]));

    public static Vector<double> FusedMultiplyAdd(Vector<double> left, Vector<double> right, Vector<double> addend) =>
        Map(left, (element, i) => double.FusedMultiplyAdd(element, right[i], addend[i]));

    public static Vector<double> MultiplyAddEstimate(
        Vector<double> left, Vector<double> right, Vector<double> addend) =>
        Map(left, (element, i) => double.MultiplyAddEstimate(element, right[i], addend[i]));

    private static Vector<T> Map<T>(Vector<T> vector, Func<T, int, T> function)
    {
        Span<T> elements = Writable(ref vector);
        for (int i = 0; i < elements.Length; i++)
            elements[i] = function(elements[i], i);
        return vector;
    }
}
