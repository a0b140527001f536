namespace System.Numerics;

/// <summary>A vector of two single-precision numbers.</summary>
public partial struct Vector2 : IEquatable<Vector2>, IFormattable
{
    public float X;
    public float Y;

    public Vector2(float value) : this(value, value)
    {
    }

    public Vector2(ReadOnlySpan<float> values) => this = MemoryMarshal.Cast<float, Vector2>(values.Slice(0, 2))[0];

    public Vector2(float x, float y)
    {
        X = x;
        Y = y;
    }

    public static Vector2 Zero => default;

    public static Vector2 One => new(1);

    public static Vector2 UnitX => new(1, 0);

    public static Vector2 UnitY => new(0, 1);

    public float this[int index]
    {
        readonly get => Elements.Slice(index, 1)[0];
        set => MemoryMarshal.CreateSpan(ref X, 2).Slice(index, 1)[0] = value;
    }

    [UnscopedRef]
    private readonly ReadOnlySpan<float> Elements => MemoryMarshal.CreateReadOnlySpan(in X, 2);

    public static Vector2 operator +(Vector2 left, Vector2 right) => new(left.X + right.X, left.Y + right.Y);

    public static Vector2 Add(Vector2 left, Vector2 right) => left + right;

    public static Vector2 operator -(Vector2 left, Vector2 right) => new(left.X - right.X, left.Y - right.Y);

    public static Vector2 Subtract(Vector2 left, Vector2 right) => left - right;

    public static Vector2 operator *(Vector2 left, Vector2 right) => new(left.X * right.X, left.Y * right.Y);

    public static Vector2 Multiply(Vector2 left, Vector2 right) => left * right;

    public static Vector2 operator /(Vector2 left, Vector2 right) => new(left.X / right.X, left.Y / right.Y);

    public static Vector2 Divide(Vector2 left, Vector2 right) => left / right;

    public static Vector2 operator *(Vector2 left, float right) => left * new Vector2(right);

    public static Vector2 operator *(float left, Vector2 right) => right * left;

    public static Vector2 operator /(Vector2 value1, float value2) => value1 / new Vector2(value2);

    public static Vector2 operator -(Vector2 value) => new(-value.X, -value.Y);

    public static bool operator ==(Vector2 left, Vector2 right) => left.X == right.X && left.Y == right.Y;

    public static bool operator !=(Vector2 left, Vector2 right) => !(left == right);

    public static Vector2 Multiply(Vector2 left, float right) => left * right;

    public static Vector2 Divide(Vector2 left, float divisor) => left / divisor;

    public static Vector2 Negate(Vector2 value) => -value;

    public static Vector2 Abs(Vector2 value) => new(MathF.Abs(value.X), MathF.Abs(value.Y));

    public static Vector2 SquareRoot(Vector2 value) => new(MathF.Sqrt(value.X), MathF.Sqrt(value.Y));

    public static Vector2 Min(Vector2 value1, Vector2 value2) =>
        new(MathF.Min(value1.X, value2.X), MathF.Min(value1.Y, value2.Y));

    public static Vector2 Max(Vector2 value1, Vector2 value2) =>
        new(MathF.Max(value1.X, value2.X), MathF.Max(value1.Y, value2.Y));

    public static Vector2 Clamp(Vector2 value1, Vector2 min, Vector2 max) => Min(Max(value1, min), max);

    public static Vector2 Lerp(Vector2 value1, Vector2 value2, float amount) => value1 * (1 - amount) + value2 * amount;

    public static float Dot(Vector2 value1, Vector2 value2) => value1.X * value2.X + value1.Y * value2.Y;

    public static float Distance(Vector2 value1, Vector2 value2) => (value1 - value2).Length();

    public static float DistanceSquared(Vector2 value1, Vector2 value2) => (value1 - value2).LengthSquared();

    public static Vector2 Normalize(Vector2 value) => value / value.Length();

    public static Vector2 Create(float value) => new(value);

    public static Vector2 Create(float x, float y) => new(x, y);

    public static Vector2 Create(ReadOnlySpan<float> values) => new(values);

    public static Vector2 CreateScalar(float x) => new() { X = x };

    public static Vector2 CreateScalarUnsafe(float x) => CreateScalar(x);

    public static Vector2 Multiply(float left, Vector2 right) => left * right;

    public static Vector2 operator +(Vector2 value) => value;

    public static float Sum(Vector2 value) => Dot(value, One);

    public static float Cross(Vector2 value1, Vector2 value2) => value1.X * value2.Y - value1.Y * value2.X;

    public static Vector2 Transform(Vector2 position, Matrix3x2 matrix) => TransformNormal(position, matrix) + matrix.Z;

    public static Vector2 Transform(Vector2 position, Matrix4x4 matrix) =>
        Vector4.Transform(position, matrix).AsVector2();

    public static Vector2 Transform(Vector2 value, Quaternion rotation) =>
        Vector4.Transform(value, rotation).AsVector2();

    public static Vector2 TransformNormal(Vector2 normal, Matrix3x2 matrix) =>
        matrix.X * normal.X + matrix.Y * normal.Y;

    public static Vector2 TransformNormal(Vector2 normal, Matrix4x4 matrix) =>
        Vector4.Transform(normal.AsVector4(), matrix).AsVector2();

    public readonly void CopyTo(float[] array) => CopyTo(array, 0);

    public readonly void CopyTo(float[] array, int index) => CopyTo(array.AsSpan(index, array.Length - index));

    public readonly void CopyTo(Span<float> destination) => Elements.CopyTo(destination);

    public readonly bool TryCopyTo(Span<float> destination) => Elements.TryCopyTo(destination);

    public static Vector2 Reflect(Vector2 vector, Vector2 normal) => vector - 2 * Dot(vector, normal) * normal;

    public readonly float Length() => MathF.Sqrt(LengthSquared());

    public readonly float LengthSquared() => Dot(this, this);

    public readonly bool Equals(Vector2 other) => X.Equals(other.X) && Y.Equals(other.Y);

    public override readonly bool Equals([NotNullWhen(true)] object? obj) => obj is Vector2 other && Equals(other);

    public override readonly int GetHashCode() => HashCode.Combine(X, Y);

    public override readonly string ToString() => ToString(null, null);

    public readonly string ToString(string? format) => ToString(format, null);

    public readonly string ToString(string? format, IFormatProvider? formatProvider) =>
        Vector.Format(Elements, format, formatProvider);
}
