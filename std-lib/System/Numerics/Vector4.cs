namespace System.Numerics;

/// <summary>A vector of four single-precision numbers.</summary>
public partial struct Vector4 : IEquatable<Vector4>, IFormattable
{
    public float X;
    public float Y;
    public float Z;
    public float W;

    public Vector4(float value) : this(value, value, value, value)
    {
    }

    public Vector4(ReadOnlySpan<float> values) => this = MemoryMarshal.Cast<float, Vector4>(values.Slice(0, 4))[0];

    public Vector4(Vector2 value, float z, float w) : this(value.X, value.Y, z, w)
    {
    }

    public Vector4(float x, float y, float z, float w)
    {
        X = x;
        Y = y;
        Z = z;
        W = w;
    }

    public Vector4(Vector3 value, float w) : this(value.X, value.Y, value.Z, w)
    {
    }

    public static Vector4 Zero => default;

    public static Vector4 One => new(1);

    public static Vector4 UnitX => new(1, 0, 0, 0);

    public static Vector4 UnitY => new(0, 1, 0, 0);

    public static Vector4 UnitZ => new(0, 0, 1, 0);

    public static Vector4 UnitW => new(0, 0, 0, 1);

    public float this[int index]
    {
        readonly get => Elements.Slice(index, 1)[0];
        set => MemoryMarshal.CreateSpan(ref X, 4).Slice(index, 1)[0] = value;
    }

    [UnscopedRef]
    private readonly ReadOnlySpan<float> Elements => MemoryMarshal.CreateReadOnlySpan(in X, 4);

    public static Vector4 operator +(Vector4 left, Vector4 right) =>
        new(left.X + right.X, left.Y + right.Y, left.Z + right.Z, left.W + right.W);

    public static Vector4 Add(Vector4 left, Vector4 right) => left + right;

    public static Vector4 operator -(Vector4 left, Vector4 right) =>
        new(left.X - right.X, left.Y - right.Y, left.Z - right.Z, left.W - right.W);

    public static Vector4 Subtract(Vector4 left, Vector4 right) => left - right;

    public static Vector4 operator *(Vector4 left, Vector4 right) =>
        new(left.X * right.X, left.Y * right.Y, left.Z * right.Z, left.W * right.W);

    public static Vector4 Multiply(Vector4 left, Vector4 right) => left * right;

    public static Vector4 operator /(Vector4 left, Vector4 right) =>
        new(left.X / right.X, left.Y / right.Y, left.Z / right.Z, left.W / right.W);

    public static Vector4 Divide(Vector4 left, Vector4 right) => left / right;

    public static Vector4 operator *(Vector4 left, float right) => left * new Vector4(right);

    public static Vector4 operator *(float left, Vector4 right) => right * left;

    public static Vector4 operator /(Vector4 value1, float value2) => value1 / new Vector4(value2);

    public static Vector4 operator -(Vector4 value) => new(-value.X, -value.Y, -value.Z, -value.W);

    public static bool operator ==(Vector4 left, Vector4 right) =>
        left.X == right.X && left.Y == right.Y && left.Z == right.Z && left.W == right.W;

    public static bool operator !=(Vector4 left, Vector4 right) => !(left == right);

    public static Vector4 Multiply(Vector4 left, float right) => left * right;

    public static Vector4 Divide(Vector4 left, float divisor) => left / divisor;

    public static Vector4 Negate(Vector4 value) => -value;

    public static Vector4 Abs(Vector4 value) =>
        new(MathF.Abs(value.X), MathF.Abs(value.Y), MathF.Abs(value.Z), MathF.Abs(value.W));

    public static Vector4 SquareRoot(Vector4 value) =>
        new(MathF.Sqrt(value.X), MathF.Sqrt(value.Y), MathF.Sqrt(value.Z), MathF.Sqrt(value.W));

    public static Vector4 Min(Vector4 value1, Vector4 value2) =>
        new(
            MathF.Min(value1.X, value2.X),
            MathF.Min(value1.Y, value2.Y),
            MathF.Min(value1.Z, value2.Z),
            MathF.Min(value1.W, value2.W));

    public static Vector4 Max(Vector4 value1, Vector4 value2) =>
        new(
            MathF.Max(value1.X, value2.X),
            MathF.Max(value1.Y, value2.Y),
            MathF.Max(value1.Z, value2.Z),
            MathF.Max(value1.W, value2.W));

    public static Vector4 Clamp(Vector4 value1, Vector4 min, Vector4 max) => Min(Max(value1, min), max);

    public static Vector4 Lerp(Vector4 value1, Vector4 value2, float amount) => value1 * (1 - amount) + value2 * amount;

    public static float Dot(Vector4 vector1, Vector4 vector2) =>
        vector1.X * vector2.X + vector1.Y * vector2.Y + vector1.Z * vector2.Z + vector1.W * vector2.W;

    public static float Distance(Vector4 value1, Vector4 value2) => (value1 - value2).Length();

    public static float DistanceSquared(Vector4 value1, Vector4 value2) => (value1 - value2).LengthSquared();

    public static Vector4 Normalize(Vector4 vector) => vector / vector.Length();

    public static Vector4 Create(float value) => new(value);

    public static Vector4 Create(float x, float y, float z, float w) => new(x, y, z, w);

    public static Vector4 Create(ReadOnlySpan<float> values) => new(values);

    public static Vector4 Create(Vector2 vector, float z, float w) => new(vector, z, w);

    public static Vector4 Create(Vector3 vector, float w) => new(vector, w);

    public static Vector4 CreateScalar(float x) => new() { X = x };

    public static Vector4 CreateScalarUnsafe(float x) => CreateScalar(x);

    public static Vector4 Multiply(float left, Vector4 right) => left * right;

    public static Vector4 operator +(Vector4 value) => value;

    public static float Sum(Vector4 value) => Dot(value, One);

    public static Vector4 Cross(Vector4 vector1, Vector4 vector2) =>
        new(Vector3.Cross(vector1.AsVector3(), vector2.AsVector3()), vector1.W * vector2.W);

    public static Vector4 Transform(Vector2 position, Matrix4x4 matrix) =>
        Transform(new Vector4(position, 0, 1), matrix);

    public static Vector4 Transform(Vector2 value, Quaternion rotation) =>
        Transform(new Vector4(value, 0, 1), rotation);

    public static Vector4 Transform(Vector3 position, Matrix4x4 matrix) => Transform(new Vector4(position, 1), matrix);

    public static Vector4 Transform(Vector3 value, Quaternion rotation) => Transform(new Vector4(value, 1), rotation);

    public static Vector4 Transform(Vector4 value, Quaternion rotation) =>
        (rotation * value.AsQuaternion() * Quaternion.Conjugate(rotation)).AsVector4();

    public readonly void CopyTo(float[] array) => CopyTo(array, 0);

    public readonly void CopyTo(float[] array, int index) => CopyTo(array.AsSpan(index, array.Length - index));

    public readonly void CopyTo(Span<float> destination) => Elements.CopyTo(destination);

    public readonly bool TryCopyTo(Span<float> destination) => Elements.TryCopyTo(destination);

    public static Vector4 Transform(Vector4 vector, Matrix4x4 matrix) =>
        matrix.X * vector.X + matrix.Y * vector.Y + matrix.Z * vector.Z + matrix.W * vector.W;

    public readonly float Length() => MathF.Sqrt(LengthSquared());

    public readonly float LengthSquared() => Dot(this, this);

    public readonly bool Equals(Vector4 other) =>
        X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z) && W.Equals(other.W);

    public override readonly bool Equals([NotNullWhen(true)] object? obj) => obj is Vector4 other && Equals(other);

    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z, W);

    public override readonly string ToString() => ToString(null, null);

    public readonly string ToString(string? format) => ToString(format, null);

    public readonly string ToString(string? format, IFormatProvider? formatProvider) =>
        Vector.Format(Elements, format, formatProvider);
}
