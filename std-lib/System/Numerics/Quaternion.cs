namespace System.Numerics;

/// <summary>A rotation in space.</summary>
public struct Quaternion(float x, float y, float z, float w) : IEquatable<Quaternion>
{
    public float X = x;
    public float Y = y;
    public float Z = z;
    public float W = w;

    public Quaternion(Vector3 vectorPart, float scalarPart) : this(vectorPart.X, vectorPart.Y, vectorPart.Z, scalarPart)
    {
    }

    public static Quaternion Zero => default;

    public static Quaternion Identity => new(0, 0, 0, 1);

    public readonly bool IsIdentity => this == Identity;

    public float this[int index]
    {
        readonly get => this.AsVector4()[index];
        set => this = this.AsVector4().WithElement(index, value).AsQuaternion();
    }

    public static Quaternion Create(float x, float y, float z, float w) => new(x, y, z, w);

    public static Quaternion Create(Vector3 vectorPart, float scalarPart) => new(vectorPart, scalarPart);

    public static Quaternion CreateFromAxisAngle(Vector3 axis, float angle) =>
        new(axis * MathF.Sin(angle / 2), MathF.Cos(angle / 2));

    public static Quaternion CreateFromYawPitchRoll(float yaw, float pitch, float roll) =>
        CreateFromAxisAngle(Vector3.UnitY, yaw) * CreateFromAxisAngle(Vector3.UnitX, pitch)
            * CreateFromAxisAngle(Vector3.UnitZ, roll);

    public static Quaternion CreateFromRotationMatrix(Matrix4x4 matrix)
    {
        // The largest part is found first, so that dividing by it loses least.
        float trace = matrix.M11 + matrix.M22 + matrix.M33;
        if (trace > 0)
            return new Quaternion(matrix.M23 - matrix.M32, matrix.M31 - matrix.M13, matrix.M12 - matrix.M21, 1 + trace)
                * (0.5f / MathF.Sqrt(1 + trace));

        int i = matrix.M11 >= matrix.M22 && matrix.M11 >= matrix.M33 ? 0 : matrix.M22 > matrix.M33 ? 1 : 2;
        (int j, int k) = ((i + 1) % 3, (i + 2) % 3);
        var scaled =
            new Quaternion { W = matrix[j, k] - matrix[k, j], [i] = 1 + matrix[i, i] - matrix[j, j] - matrix[k, k] };
        (scaled[j], scaled[k]) = (matrix[i, j] + matrix[j, i], matrix[i, k] + matrix[k, i]);
        return scaled * (0.5f / MathF.Sqrt(scaled[i]));
    }

    public static Quaternion operator +(Quaternion value1, Quaternion value2) =>
        (value1.AsVector4() + value2.AsVector4()).AsQuaternion();

    public static Quaternion operator -(Quaternion value1, Quaternion value2) => value1 + -value2;

    public static Quaternion operator -(Quaternion value) => value * -1;

    public static Quaternion operator *(Quaternion value1, float value2) =>
        (value1.AsVector4() * value2).AsQuaternion();

    public static Quaternion operator *(Quaternion value1, Quaternion value2)
    {
        (float x, float y, float z, float w) = (value2.X, value2.Y, value2.Z, value2.W);
        return value2 * value1.W + new Quaternion(w, -z, y, -x) * value1.X + new Quaternion(z, w, -x, -y) * value1.Y
            + new Quaternion(-y, x, w, -z) * value1.Z;
    }

    public static Quaternion operator /(Quaternion value1, Quaternion value2) => value1 * Inverse(value2);

    public static Quaternion Add(Quaternion value1, Quaternion value2) => value1 + value2;

    public static Quaternion Subtract(Quaternion value1, Quaternion value2) => value1 - value2;

    public static Quaternion Multiply(Quaternion value1, Quaternion value2) => value1 * value2;

    public static Quaternion Divide(Quaternion value1, Quaternion value2) => value1 / value2;

    public static Quaternion Multiply(Quaternion value1, float value2) => value1 * value2;

    public static Quaternion Negate(Quaternion value) => -value;

    public static Quaternion Concatenate(Quaternion value1, Quaternion value2) => value2 * value1;

    public static Quaternion Conjugate(Quaternion value) => new(-value.X, -value.Y, -value.Z, value.W);

    public static Quaternion Inverse(Quaternion value) =>
        value.LengthSquared() <= MathF.BitIncrement(1) - 1
            ? Zero
            : (Conjugate(value).AsVector4() / value.LengthSquared()).AsQuaternion();

    public static Quaternion Normalize(Quaternion value) => Vector4.Normalize(value.AsVector4()).AsQuaternion();

    public static float Dot(Quaternion quaternion1, Quaternion quaternion2) =>
        Vector4.Dot(quaternion1.AsVector4(), quaternion2.AsVector4());

    public static Quaternion Lerp(Quaternion quaternion1, Quaternion quaternion2, float amount) =>
        Normalize(quaternion1 * (1 - amount) + quaternion2 * (Dot(quaternion1, quaternion2) >= 0 ? amount : -amount));

    public static Quaternion Slerp(Quaternion quaternion1, Quaternion quaternion2, float amount)
    {
        float cosine = Dot(quaternion1, quaternion2);
        float angle = MathF.Acos(MathF.Min(MathF.Abs(cosine), 1));
        return quaternion1 * Weight(1 - amount) + quaternion2 * (cosine < 0 ? -Weight(amount) : Weight(amount));

        // A very short arc is as good as straight, and its sine too small to divide by.
        float Weight(float part) => angle < 0.0015f ? part : MathF.Sin(part * angle) / MathF.Sin(angle);
    }

    public readonly float Length() => MathF.Sqrt(LengthSquared());

    public readonly float LengthSquared() => Dot(this, this);

    public static bool operator ==(Quaternion value1, Quaternion value2) => value1.AsVector4() == value2.AsVector4();

    public static bool operator !=(Quaternion value1, Quaternion value2) => !(value1 == value2);

    public readonly bool Equals(Quaternion other) => this.AsVector4().Equals(other.AsVector4());

    public override readonly bool Equals([NotNullWhen(true)] object? obj) => obj is Quaternion other && Equals(other);

    public override readonly int GetHashCode() => this.AsVector4().GetHashCode();

    public override readonly string ToString() => $"{{X:{X} Y:{Y} Z:{Z} W:{W}}}";
}
