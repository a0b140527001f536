namespace System.Numerics;

/// <summary>A vector of three single-precision numbers.</summary>
public partial struct Vector3 : IEquatable<Vector3>, IFormattable
{
    public float X;
    public float Y;
    public float Z;

    public Vector3(float value) : this(value, value, value)
    {
    }

    public Vector3(ReadOnlySpan<float> values) => this = MemoryMarshal.Cast<float, Vector3>(values.Slice(0, 3))[0];

    public Vector3(float x, float y, float z)
    {
        X = x;
        Y = y;
        Z = z;
    }

    public Vector3(Vector2 value, float z) : this(value.X, value.Y, z)
    {
    }

    public static Vector3 Zero => default;

    public static Vector3 One => new(1);

    public static Vector3 UnitX => new(1, 0, 0);

    public static Vector3 UnitY => new(0, 1, 0);

    public static Vector3 UnitZ => new(0, 0, 1);

    public float this[int index]
    {
        readonly get => Elements.Slice(index, 1)[0];
        set => MemoryMarshal.CreateSpan(ref X, 3).Slice(index, 1)[0] = value;
    }

    [UnscopedRef]
    private readonly ReadOnlySpan<float> Elements => MemoryMarshal.CreateReadOnlySpan(in X, 3);

    public static Vector3 operator +(Vector3 left, Vector3 right) =>
        new(left.X + right.X, left.Y + right.Y, left.Z + right.Z);

    public static Vector3 Add(Vector3 left, Vector3 right) => left + right;

    public static Vector3 operator -(Vector3 left, Vector3 right) =>
        new(left.X - right.X, left.Y - right.Y, left.Z - right.Z);

    public static Vector3 Subtract(Vector3 left, Vector3 right) => left - right;

    public static Vector3 operator *(Vector3 left, Vector3 right) =>
        new(left.X * right.X, left.Y * right.Y, left.Z * right.Z);

    public static Vector3 Multiply(Vector3 left, Vector3 right) => left * right;

    public static Vector3 operator /(Vector3 left, Vector3 right) =>
        new(left.X / right.X, left.Y / right.Y, left.Z / right.Z);

    public static Vector3 Divide(Vector3 left, Vector3 right) => left / right;

    public static Vector3 operator *(Vector3 left, float right) => left * new Vector3(right);

    public static Vector3 operator *(float left, Vector3 right) => right * left;

    public static Vector3 operator /(Vector3 value1, float value2) => value1 / new Vector3(value2);

    public static Vector3 operator -(Vector3 value) => new(-value.X, -value.Y, -value.Z);

    public static bool operator ==(Vector3 left, Vector3 right) =>
        left.X == right.X && left.Y == right.Y && left.Z == right.Z;

    public static bool operator !=(Vector3 left, Vector3 right) => !(left == right);

    public static Vector3 Multiply(Vector3 left, float right) => left * right;

    public static Vector3 Divide(Vector3 left, float divisor) => left / divisor;

    public static Vector3 Negate(Vector3 value) => -value;

    public static Vector3 Abs(Vector3 value) => new(MathF.Abs(value.X), MathF.Abs(value.Y), MathF.Abs(value.Z));

    public static Vector3 SquareRoot(Vector3 value) =>
        new(MathF.Sqrt(value.X), MathF.Sqrt(value.Y), MathF.Sqrt(value.Z));

    public static Vector3 Min(Vector3 value1, Vector3 value2) =>
        new(MathF.Min(value1.X, value2.X), MathF.Min(value1.Y, value2.Y), MathF.Min(value1.Z, value2.Z));

    public static Vector3 Max(Vector3 value1, Vector3 value2) =>
        new(MathF.Max(value1.X, value2.X), MathF.Max(value1.Y, value2.Y), MathF.Max(value1.Z, value2.Z));

    public static Vector3 Clamp(Vector3 value1, Vector3 min, Vector3 max) => Min(Max(value1, min), max);

    public static Vector3 Lerp(Vector3 value1, Vector3 value2, float amount) => value1 * (1 - amount) + value2 * amount;

    public static float Dot(Vector3 vector1, Vector3 vector2) =>
        vector1.X * vector2.X + vector1.Y * vector2.Y + vector1.Z * vector2.Z;

    public static float Distance(Vector3 value1, Vector3 value2) => (value1 - value2).Length();

    public static float DistanceSquared(Vector3 value1, Vector3 value2) => (value1 - value2).LengthSquared();

    public static Vector3 Normalize(Vector3 value) => value / value.Length();

    public static Vector3 Create(float value) => new(value);

    public static Vector3 Create(float x, float y, float z) => new(x, y, z);

    public static Vector3 Create(ReadOnlySpan<float> values) => new(values);

    public static Vector3 Create(Vector2 vector, float z) => new(vector, z);

    public static Vector3 CreateScalar(float x) => new() { X = x };

    public static Vector3 CreateScalarUnsafe(float x) => CreateScalar(x);

    public static Vector3 Multiply(float left, Vector3 right) => left * right;

    public static Vector3 operator +(Vector3 value) => value;

    public static float Sum(Vector3 value) => Dot(value, One);

    public static Vector3 Transform(Vector3 value, Quaternion rotation) =>
        Vector4.Transform(value, rotation).AsVector3();

    public static Vector3 TransformNormal(Vector3 normal, Matrix4x4 matrix) =>
        Vector4.Transform(normal.AsVector4(), matrix).AsVector3();

    public readonly void CopyTo(float[] array) => CopyTo(array, 0);

    public readonly void CopyTo(float[] array, int index) => CopyTo(array.AsSpan(index, array.Length - index));

    public readonly void CopyTo(Span<float> destination) => Elements.CopyTo(destination);

    public readonly bool TryCopyTo(Span<float> destination) => Elements.TryCopyTo(destination);

    public static Vector3 Reflect(Vector3 vector, Vector3 normal) => vector - 2 * Dot(vector, normal) * normal;

    public static Vector3 Cross(Vector3 vector1, Vector3 vector2) =>
        new(
            vector1.Y * vector2.Z - vector1.Z * vector2.Y,
            vector1.Z * vector2.X - vector1.X * vector2.Z,
            vector1.X * vector2.Y - vector1.Y * vector2.X);

    public static Vector3 Transform(Vector3 position, Matrix4x4 matrix)
    {
        Vector4 moved = Vector4.Transform(new Vector4(position, 1), matrix);
        return new Vector3(moved.X, moved.Y, moved.Z);
    }

    public readonly float Length() => MathF.Sqrt(LengthSquared());

    public readonly float LengthSquared() => Dot(this, this);

    public readonly bool Equals(Vector3 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);

    public override readonly bool Equals([NotNullWhen(true)] object? obj) => obj is Vector3 other && Equals(other);

    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z);

    public override readonly string ToString() => ToString(null, null);

    public readonly string ToString(string? format) => ToString(format, null);

    public readonly string ToString(string? format, IFormatProvider? formatProvider) =>
        Vector.Format(Elements, format, formatProvider);
}
