namespace System.Numerics;

/// <summary>A transformation of space, which multiplies row vectors.</summary>
public struct Matrix4x4 : IEquatable<Matrix4x4>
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
        Rows[0] = new Vector4(m11, m12, m13, m14);
        Rows[1] = new Vector4(m21, m22, m23, m24);
        Rows[2] = new Vector4(m31, m32, m33, m34);
        Rows[3] = new Vector4(m41, m42, m43, m44);
    }

    public static Matrix4x4 Identity => CreateScale(1);

    public Vector3 Translation => new(M41, M42, M43);

    internal Span<Vector4> Rows => MemoryMarshal.CreateSpan(ref Unsafe.As<float, Vector4>(ref M11), 4);

    public float this[int row, int column]
    {
        get => Rows[row][column];
        set => Rows[row][column] = value;
    }

    public static Matrix4x4 CreateScale(float scale) => CreateScale(scale, scale, scale);

    public static Matrix4x4 CreateScale(float xScale, float yScale, float zScale) =>
        new() { M11 = xScale, M22 = yScale, M33 = zScale, M44 = 1 };

    public static Matrix4x4 CreateTranslation(Vector3 position)
    {
        Matrix4x4 matrix = Identity;
        matrix.Rows[3] = new Vector4(position, 1);
        return matrix;
    }

    public static Matrix4x4 CreateTranslation(float xPosition, float yPosition, float zPosition) =>
        CreateTranslation(new Vector3(xPosition, yPosition, zPosition));

    public static Matrix4x4 CreateRotationX(float radians) => Rotation(1, 2, radians);

    public static Matrix4x4 CreateRotationY(float radians) => Rotation(2, 0, radians);

    public static Matrix4x4 CreateRotationZ(float radians) => Rotation(0, 1, radians);

    public static Matrix4x4 Transpose(Matrix4x4 matrix)
    {
        Matrix4x4 turned = default;
        for (int i = 0; i < 16; i++)
            turned[i / 4, i % 4] = matrix[i % 4, i / 4];

        return turned;
    }

    public static Matrix4x4 operator *(Matrix4x4 value1, Matrix4x4 value2)
    {
        foreach (ref Vector4 row in value1.Rows)
            row = Vector4.Transform(row, value2);

        return value1;
    }

    public static Matrix4x4 Multiply(Matrix4x4 value1, Matrix4x4 value2) => value1 * value2;

    public static bool operator ==(Matrix4x4 value1, Matrix4x4 value2) => value1.Equals(value2);

    public static bool operator !=(Matrix4x4 value1, Matrix4x4 value2) => !value1.Equals(value2);

    public bool Equals(Matrix4x4 other) => Search.AreEqual<Vector4>(Rows, other.Rows);

    public override bool Equals(object obj) => obj is Matrix4x4 other && Equals(other);

    public override int GetHashCode() => HashCode.Combine(Rows[0], Rows[1], Rows[2], Rows[3]);

    private static Matrix4x4 Rotation(int from, int to, float radians)
    {
        Matrix4x4 matrix = Identity;
        matrix[from, from] = matrix[to, to] = MathF.Cos(radians);
        matrix[from, to] = MathF.Sin(radians);
        matrix[to, from] = -matrix[from, to];
        return matrix;
    }
}
