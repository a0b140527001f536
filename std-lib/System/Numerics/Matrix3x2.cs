namespace System.Numerics;

/// <summary>A transformation of the plane, which multiplies row vectors.</summary>
public struct Matrix3x2 : IEquatable<Matrix3x2>
{
    public float M11, M12;
    public float M21, M22;
    public float M31, M32;

    public Matrix3x2(float m11, float m12, float m21, float m22, float m31, float m32)
    {
        (M11, M12) = (m11, m12);
        (M21, M22) = (m21, m22);
        (M31, M32) = (m31, m32);
    }

    public static Matrix3x2 Identity => CreateScale(1);

    public readonly bool IsIdentity => this == Identity;

    public Vector2 X
    {
        readonly get => new(M11, M12);
        set => (M11, M12) = (value.X, value.Y);
    }

    public Vector2 Y
    {
        readonly get => new(M21, M22);
        set => (M21, M22) = (value.X, value.Y);
    }

    public Vector2 Z
    {
        readonly get => new(M31, M32);
        set => (M31, M32) = (value.X, value.Y);
    }

    public Vector2 Translation
    {
        readonly get => Z;
        set => Z = value;
    }

    public Vector2 this[int row]
    {
        readonly get => Row(ref Unsafe.AsRef(in this), row);
        set => Row(ref this, row) = value;
    }

    public float this[int row, int column]
    {
        readonly get => this[row][column];
        set => Row(ref this, row)[column] = value;
    }

    public static Matrix3x2 Create(float value) => Create(new Vector2(value));

    public static Matrix3x2 Create(Vector2 value) => Create(value, value, value);

    public static Matrix3x2 Create(Vector2 x, Vector2 y, Vector2 z) => new() { X = x, Y = y, Z = z };

    public static Matrix3x2 Create(float m11, float m12, float m21, float m22, float m31, float m32) =>
        new(m11, m12, m21, m22, m31, m32);

    public static Matrix3x2 operator +(Matrix3x2 value1, Matrix3x2 value2) =>
        Create(value1.X + value2.X, value1.Y + value2.Y, value1.Z + value2.Z);

    public static Matrix3x2 operator -(Matrix3x2 value1, Matrix3x2 value2) => value1 + -value2;

    public static Matrix3x2 operator -(Matrix3x2 value) => value * -1;

    public static Matrix3x2 operator *(Matrix3x2 value1, float value2) =>
        Create(value1.X * value2, value1.Y * value2, value1.Z * value2);

    public static Matrix3x2 operator *(Matrix3x2 value1, Matrix3x2 value2) =>
        Create(
            Vector2.TransformNormal(value1.X, value2),
            Vector2.TransformNormal(value1.Y, value2),
            Vector2.Transform(value1.Z, value2));

    public static bool operator ==(Matrix3x2 value1, Matrix3x2 value2) =>
        value1.X == value2.X && value1.Y == value2.Y && value1.Z == value2.Z;

    public static bool operator !=(Matrix3x2 value1, Matrix3x2 value2) => !(value1 == value2);

    public static Matrix3x2 Add(Matrix3x2 value1, Matrix3x2 value2) => value1 + value2;

    public static Matrix3x2 Subtract(Matrix3x2 value1, Matrix3x2 value2) => value1 - value2;

    public static Matrix3x2 Multiply(Matrix3x2 value1, Matrix3x2 value2) => value1 * value2;

    public static Matrix3x2 Multiply(Matrix3x2 value1, float value2) => value1 * value2;

    public static Matrix3x2 Negate(Matrix3x2 value) => -value;

    public static Matrix3x2 Lerp(Matrix3x2 matrix1, Matrix3x2 matrix2, float amount) =>
        matrix1 * (1 - amount) + matrix2 * amount;

    public readonly float GetElement(int row, int column) => this[row, column];

    public readonly Vector2 GetRow(int index) => this[index];

    public readonly Matrix3x2 WithElement(int row, int column, float value) =>
        WithRow(row, this[row].WithElement(column, value));

    public readonly Matrix3x2 WithRow(int index, Vector2 value)
    {
        Matrix3x2 copy = this;
        copy[index] = value;
        return copy;
    }

    public readonly bool Equals(Matrix3x2 other) => (X, Y, Z).Equals((other.X, other.Y, other.Z));

    public override readonly bool Equals([NotNullWhen(true)] object? obj) => obj is Matrix3x2 other && Equals(other);

    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z);

    public override readonly string ToString() =>
        "{ " + $"{{M11:{M11} M12:{M12}}} " + $"{{M21:{M21} M22:{M22}}} " + $"{{M31:{M31} M32:{M32}}} " + "}";

    public static Matrix3x2 CreateTranslation(Vector2 position) => Create(Vector2.UnitX, Vector2.UnitY, position);

    public static Matrix3x2 CreateTranslation(float xPosition, float yPosition) =>
        CreateTranslation(new Vector2(xPosition, yPosition));

    public static Matrix3x2 CreateScale(float xScale, float yScale) => new() { M11 = xScale, M22 = yScale };

    public static Matrix3x2 CreateScale(float scale) => CreateScale(scale, scale);

    public static Matrix3x2 CreateScale(Vector2 scales) => CreateScale(scales.X, scales.Y);

    public static Matrix3x2 CreateSkew(float radiansX, float radiansY) =>
        new(1, MathF.Tan(radiansY), MathF.Tan(radiansX), 1, 0, 0);

    public static Matrix3x2 CreateRotation(float radians)
    {
        // Right angles, which no float holds exactly, come out exact.
        float quarters = radians / (MathF.PI / 2);
        (float sin, float cos) = MathF.Abs(quarters - MathF.Round(quarters)) < 1e-5f
            ? float.SinCosPi(MathF.Round(quarters) / 2)
            : MathF.SinCos(radians);
        return new Matrix3x2(cos + 0, sin + 0, -(sin + 0), cos + 0, 0, 0);
    }

    public static Matrix3x2 CreateScale(float xScale, float yScale, Vector2 centerPoint) =>
        CreateScale(xScale, yScale).About(centerPoint);

    public static Matrix3x2 CreateScale(float scale, Vector2 centerPoint) => CreateScale(scale).About(centerPoint);

    public static Matrix3x2 CreateScale(Vector2 scales, Vector2 centerPoint) => CreateScale(scales).About(centerPoint);

    public static Matrix3x2 CreateSkew(float radiansX, float radiansY, Vector2 centerPoint) =>
        CreateSkew(radiansX, radiansY).About(centerPoint);

    public static Matrix3x2 CreateRotation(float radians, Vector2 centerPoint) =>
        CreateRotation(radians).About(centerPoint);

    public readonly float GetDeterminant() => Vector2.Cross(X, Y);

    public static bool Invert(Matrix3x2 matrix, out Matrix3x2 result)
    {
        float determinant = matrix.GetDeterminant();
        result = new Matrix3x2(matrix.M22, -matrix.M12, -matrix.M21, matrix.M11, 0, 0) * (1 / determinant);
        result = determinant == 0 ? Create(float.NaN) : result with { Z = -Vector2.TransformNormal(matrix.Z, result) };
        return determinant != 0;
    }

    private readonly Matrix3x2 About(Vector2 center) =>
        this with { Z = center - Vector2.TransformNormal(center, this) };

    private static ref Vector2 Row(ref Matrix3x2 matrix, int index) =>
        ref MemoryMarshal.CreateSpan(ref Unsafe.As<float, Vector2>(ref matrix.M11), 3).Slice(index, 1)[0];
}
