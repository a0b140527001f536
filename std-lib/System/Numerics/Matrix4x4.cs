namespace System.Numerics;

/// <summary>A transformation of space, which multiplies row vectors.</summary>
public partial struct Matrix4x4 : IEquatable<Matrix4x4>
{
    public float M11, M12, M13, M14;
    public float M21, M22, M23, M24;
    public float M31, M32, M33, M34;
    public float M41, M42, M43, M44;

    public Matrix4x4(
        float m11,
        float m12,
        float m13,
        float m14,
        float m21,
        float m22,
        float m23,
        float m24,
        float m31,
        float m32,
        float m33,
        float m34,
        float m41,
        float m42,
        float m43,
        float m44)
    {
        (M11, M12, M13, M14) = (m11, m12, m13, m14);
        (M21, M22, M23, M24) = (m21, m22, m23, m24);
        (M31, M32, M33, M34) = (m31, m32, m33, m34);
        (M41, M42, M43, M44) = (m41, m42, m43, m44);
    }

    public Matrix4x4(Matrix3x2 value) =>
        this = Create(value.X.AsVector4(), value.Y.AsVector4(), Vector4.UnitZ, new Vector4(value.Z, 0, 1));

    public static Matrix4x4 Identity => CreateScale(1);

    public readonly bool IsIdentity => this == Identity;

    public Vector4 X
    {
        readonly get => new(M11, M12, M13, M14);
        set => (M11, M12, M13, M14) = (value.X, value.Y, value.Z, value.W);
    }

    public Vector4 Y
    {
        readonly get => new(M21, M22, M23, M24);
        set => (M21, M22, M23, M24) = (value.X, value.Y, value.Z, value.W);
    }

    public Vector4 Z
    {
        readonly get => new(M31, M32, M33, M34);
        set => (M31, M32, M33, M34) = (value.X, value.Y, value.Z, value.W);
    }

    public Vector4 W
    {
        readonly get => new(M41, M42, M43, M44);
        set => (M41, M42, M43, M44) = (value.X, value.Y, value.Z, value.W);
    }

    public Vector3 Translation
    {
        readonly get => W.AsVector3();
        set => W = new Vector4(value, M44);
    }

    public Vector4 this[int row]
    {
        readonly get => Row(ref Unsafe.AsRef(in this), row);
        set => Row(ref this, row) = value;
    }

    public float this[int row, int column]
    {
        readonly get => this[row][column];
        set => Row(ref this, row)[column] = value;
    }

    public static Matrix4x4 Create(float value) => Create(new Vector4(value));

    public static Matrix4x4 Create(Vector4 value) => Create(value, value, value, value);

    public static Matrix4x4 Create(Vector4 x, Vector4 y, Vector4 z, Vector4 w) => new() { X = x, Y = y, Z = z, W = w };

    public static Matrix4x4 Create(
        float m11,
        float m12,
        float m13,
        float m14,
        float m21,
        float m22,
        float m23,
        float m24,
        float m31,
        float m32,
        float m33,
        float m34,
        float m41,
        float m42,
        float m43,
        float m44) =>
        new(m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44);

    public static Matrix4x4 Create(Matrix3x2 value) => new(value);

    public static Matrix4x4 operator +(Matrix4x4 value1, Matrix4x4 value2) =>
        Create(value1.X + value2.X, value1.Y + value2.Y, value1.Z + value2.Z, value1.W + value2.W);

    public static Matrix4x4 operator -(Matrix4x4 value1, Matrix4x4 value2) => value1 + -value2;

    public static Matrix4x4 operator -(Matrix4x4 value) => value * -1;

    public static Matrix4x4 operator *(Matrix4x4 value1, float value2) =>
        Create(value1.X * value2, value1.Y * value2, value1.Z * value2, value1.W * value2);

    public static Matrix4x4 operator *(Matrix4x4 value1, Matrix4x4 value2) =>
        Create(
            Vector4.Transform(value1.X, value2),
            Vector4.Transform(value1.Y, value2),
            Vector4.Transform(value1.Z, value2),
            Vector4.Transform(value1.W, value2));

    public static bool operator ==(Matrix4x4 value1, Matrix4x4 value2) =>
        value1.X == value2.X && value1.Y == value2.Y && value1.Z == value2.Z && value1.W == value2.W;

    public static bool operator !=(Matrix4x4 value1, Matrix4x4 value2) => !(value1 == value2);

    public static Matrix4x4 Add(Matrix4x4 value1, Matrix4x4 value2) => value1 + value2;

    public static Matrix4x4 Subtract(Matrix4x4 value1, Matrix4x4 value2) => value1 - value2;

    public static Matrix4x4 Multiply(Matrix4x4 value1, Matrix4x4 value2) => value1 * value2;

    public static Matrix4x4 Multiply(Matrix4x4 value1, float value2) => value1 * value2;

    public static Matrix4x4 Negate(Matrix4x4 value) => -value;

    public static Matrix4x4 Lerp(Matrix4x4 matrix1, Matrix4x4 matrix2, float amount) =>
        matrix1 * (1 - amount) + matrix2 * amount;

    public readonly float GetElement(int row, int column) => this[row, column];

    public readonly Vector4 GetRow(int index) => this[index];

    public readonly Matrix4x4 WithElement(int row, int column, float value) =>
        WithRow(row, this[row].WithElement(column, value));

    public readonly Matrix4x4 WithRow(int index, Vector4 value)
    {
        Matrix4x4 copy = this;
        copy[index] = value;
        return copy;
    }

    public readonly bool Equals(Matrix4x4 other) => (X, Y, Z, W).Equals((other.X, other.Y, other.Z, other.W));

    public override readonly bool Equals([NotNullWhen(true)] object? obj) => obj is Matrix4x4 other && Equals(other);

    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z, W);

    public override readonly string ToString() =>
        "{ " + $"{{M11:{M11} M12:{M12} M13:{M13} M14:{M14}}} " + $"{{M21:{M21} M22:{M22} M23:{M23} M24:{M24}}} "
            + $"{{M31:{M31} M32:{M32} M33:{M33} M34:{M34}}} " + $"{{M41:{M41} M42:{M42} M43:{M43} M44:{M44}}} " + "}";

    public static Matrix4x4 Transpose(Matrix4x4 matrix) =>
        Create(matrix.Column(0), matrix.Column(1), matrix.Column(2), matrix.Column(3));

    public readonly float GetDeterminant() => Vector4.Dot(X, Cofactors(Y, Z, W));

    public static bool Invert(Matrix4x4 matrix, out Matrix4x4 result)
    {
        (Vector4 x, Vector4 y, Vector4 z, Vector4 w) = (matrix.X, matrix.Y, matrix.Z, matrix.W);
        Matrix4x4 cofactors = Create(Cofactors(y, z, w), Cofactors(z, x, w), Cofactors(x, y, w), Cofactors(y, x, z));
        float determinant = Vector4.Dot(x, cofactors.X);
        result = determinant == 0 ? Create(float.NaN) : Transpose(cofactors) * (1 / determinant);
        return determinant != 0;
    }

    /// <summary>The vector whose product with any row is the determinant of that row above these three.</summary>
    private static Vector4 Cofactors(Vector4 a, Vector4 b, Vector4 c)
    {
        return new Vector4(Minor(1, 2, 3), Minor(2, 0, 3), Minor(0, 1, 3), Minor(1, 0, 2));

        float Minor(int i, int j, int k) =>
            Vector3.Dot(new(a[i], a[j], a[k]), Vector3.Cross(new(b[i], b[j], b[k]), new(c[i], c[j], c[k])));
    }

    private readonly Vector4 Column(int index) => new(X[index], Y[index], Z[index], W[index]);

    private static ref Vector4 Row(ref Matrix4x4 matrix, int index) =>
        ref MemoryMarshal.CreateSpan(ref Unsafe.As<float, Vector4>(ref matrix.M11), 4).Slice(index, 1)[0];
}
