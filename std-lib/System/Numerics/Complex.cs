namespace System.Numerics;

/// <summary>A complex number of double precision.</summary>
public readonly partial struct Complex : IEquatable<Complex>
{
    public static readonly Complex Zero;
    public static readonly Complex One = new(1, 0);
    public static readonly Complex ImaginaryOne = new(0, 1);
    public static readonly Complex NaN = new(double.NaN, double.NaN);
    public static readonly Complex Infinity = new(double.PositiveInfinity, double.PositiveInfinity);

    public Complex(double real, double imaginary)
    {
        Real = real;
        Imaginary = imaginary;
    }

    public double Real { get; }

    public double Imaginary { get; }

    public double Magnitude => Abs(this);

    public double Phase => Math.Atan2(Imaginary, Real);

    public static Complex FromPolarCoordinates(double magnitude, double phase) =>
        new(magnitude * Math.Cos(phase), magnitude * Math.Sin(phase));

    public static double Abs(Complex value) => double.Hypot(value.Real, value.Imaginary);

    public static Complex Conjugate(Complex value) => new(value.Real, -value.Imaginary);

    public static Complex Negate(Complex value) => -value;

    public static Complex Reciprocal(Complex value) => value == Zero ? Zero : One / value;

    public static Complex Exp(Complex value) => FromPolarCoordinates(Math.Exp(value.Real), value.Imaginary);

    public static Complex Log(Complex value) => new(Math.Log(value.Magnitude), value.Phase);

    public static Complex Log(Complex value, double baseValue) => Log(value) / Log(baseValue);

    public static Complex Log10(Complex value) => Log(value) * (1 / Math.Log(10));

    public static Complex Sin(Complex value) =>
        new(Math.Sin(value.Real) * Math.Cosh(value.Imaginary), Math.Cos(value.Real) * Math.Sinh(value.Imaginary));

    public static Complex Cos(Complex value) =>
        new(Math.Cos(value.Real) * Math.Cosh(value.Imaginary), -Math.Sin(value.Real) * Math.Sinh(value.Imaginary));

    public static Complex Tan(Complex value)
    {
        (double x, double y) = (2 * value.Real, 2 * value.Imaginary);
        double cosh = Math.Cosh(y);

        // Far from the real axis, dividing by the hyperbolic cosine first avoids a quotient of infinities.
        return Math.Abs(value.Imaginary) <= 4
            ? new Complex(Math.Sin(x), Math.Sinh(y)) / (Math.Cos(x) + cosh)
            : new Complex(Math.Sin(x) / cosh, Math.Tanh(y)) / (1 + Math.Cos(x) / cosh);
    }

    public static Complex Sinh(Complex value) => -Turn(Sin(Turn(value)));

    public static Complex Cosh(Complex value) => Cos(Turn(value));

    public static Complex Tanh(Complex value) => -Turn(Tan(Turn(value)));

    // Both follow Kahan, "Branch cuts for complex elementary functions" (1987).
    public static Complex Asin(Complex value)
    {
        (Complex below, Complex above) = (Sqrt(1 - value), Sqrt(1 + value));
        double height = Math.Asinh((Conjugate(below) * above).Imaginary);
        return new Complex(
            Math.Atan2(value.Real, (below * above).Real), value.Imaginary < 0 ? -Math.Abs(height) : Math.Abs(height));
    }

    public static Complex Acos(Complex value) =>
        new(
            2 * Math.Atan2(Sqrt(1 - value).Real, Sqrt(1 + value).Real),
            Math.Abs(Asin(value).Imaginary) * (value.Imaginary > 0 ? -1 : 1));

    public static Complex Atan(Complex value) => Turn(Log(One - Turn(value)) - Log(One + Turn(value))) / 2;

    public static Complex Pow(Complex value, double power) => Pow(value, new Complex(power, 0));

    public static Complex Pow(Complex value, Complex power)
    {
        if (power == Zero || value == Zero)
            return power == Zero ? One : Zero;

        return FromPolarCoordinates(
            Math.Pow(value.Magnitude, power.Real) * Math.Exp(-power.Imaginary * value.Phase),
            power.Real * value.Phase + power.Imaginary * Math.Log(value.Magnitude));
    }

    public static Complex Sqrt(Complex value)
    {
        if (double.IsInfinity(value.Imaginary))
            return new Complex(double.PositiveInfinity, value.Imaginary);

        double larger = Math.Sqrt((value.Magnitude + Math.Abs(value.Real)) / 2);
        if (double.IsInfinity(larger) && IsFinite(value))
            return Sqrt(value / 4) * 2;

        double smaller = larger == 0 ? 0 : Math.Abs(value.Imaginary) / (2 * larger);
        double sign = value.Imaginary < 0 ? -1 : 1;
        return value.Real >= 0 ? new Complex(larger, sign * smaller) : new Complex(smaller, sign * larger);
    }

    public static Complex operator -(Complex value) => new(-value.Real, -value.Imaginary);

    public static Complex operator +(Complex value) => value;

    public static Complex operator ++(Complex value) => value + 1;

    public static Complex operator --(Complex value) => value - 1;

    public static Complex operator +(Complex left, Complex right) =>
        new(left.Real + right.Real, left.Imaginary + right.Imaginary);

    public static Complex operator +(Complex left, double right) => new(left.Real + right, left.Imaginary);

    public static Complex operator +(double left, Complex right) => right + left;

    public static Complex operator -(Complex left, Complex right) => left + -right;

    public static Complex operator -(Complex left, double right) => left + -right;

    public static Complex operator -(double left, Complex right) => -right + left;

    public static Complex operator *(Complex left, Complex right) =>
        new(
            left.Real * right.Real - left.Imaginary * right.Imaginary,
            left.Imaginary * right.Real + left.Real * right.Imaginary);

    public static Complex operator *(Complex left, double right) => new(left.Real * right, left.Imaginary * right);

    public static Complex operator *(double left, Complex right) => right * left;

    public static Complex operator /(Complex left, double right) =>
        right == 0 ? new(double.NaN, double.NaN) : new(left.Real / right, left.Imaginary / right);

    public static Complex operator /(double left, Complex right) => new Complex(left, 0) / right;

    public static Complex operator /(Complex left, Complex right)
    {
        // Smith's method divides by the larger part first, which avoids overflow.
        if (Math.Abs(right.Imaginary) > Math.Abs(right.Real))
            return new Complex(left.Imaginary, -left.Real) / new Complex(right.Imaginary, -right.Real);

        double ratio = right.Imaginary / right.Real;
        return new Complex(
            left.Real + left.Imaginary * ratio,
            left.Imaginary - left.Real * ratio) / (right.Real + right.Imaginary * ratio);
    }

    public static Complex Add(Complex left, Complex right) => left + right;

    public static Complex Add(Complex left, double right) => left + right;

    public static Complex Add(double left, Complex right) => left + right;

    public static Complex Subtract(Complex left, Complex right) => left - right;

    public static Complex Subtract(Complex left, double right) => left - right;

    public static Complex Subtract(double left, Complex right) => left - right;

    public static Complex Multiply(Complex left, Complex right) => left * right;

    public static Complex Multiply(Complex left, double right) => left * right;

    public static Complex Multiply(double left, Complex right) => left * right;

    public static Complex Divide(Complex dividend, Complex divisor) => dividend / divisor;

    public static Complex Divide(Complex dividend, double divisor) => dividend / divisor;

    public static Complex Divide(double dividend, Complex divisor) => dividend / divisor;

    public static bool operator ==(Complex left, Complex right) =>
        left.Real == right.Real && left.Imaginary == right.Imaginary;

    public static bool operator !=(Complex left, Complex right) => !(left == right);

    public bool Equals(Complex value) => Real.Equals(value.Real) && Imaginary.Equals(value.Imaginary);

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is Complex other && Equals(other);

    public override int GetHashCode() => HashCode.Combine(Real, Imaginary);

    /// <summary>Multiplies by the imaginary unit.</summary>
    private static Complex Turn(Complex value) => new(-value.Imaginary, value.Real);
}
