namespace System.Numerics;

/// <summary>The matrices that move, turn, scale and mirror objects.</summary>
public partial struct Matrix4x4
{
    public static Matrix4x4 CreateTranslation(Vector3 position) => Identity with { Translation = position };

    public static Matrix4x4 CreateTranslation(float xPosition, float yPosition, float zPosition) =>
        CreateTranslation(new Vector3(xPosition, yPosition, zPosition));

    public static Matrix4x4 CreateScale(float xScale, float yScale, float zScale) =>
        new() { M11 = xScale, M22 = yScale, M33 = zScale, M44 = 1 };

    public static Matrix4x4 CreateScale(float scale) => CreateScale(scale, scale, scale);

    public static Matrix4x4 CreateScale(Vector3 scales) => CreateScale(scales.X, scales.Y, scales.Z);

    public static Matrix4x4 CreateRotationX(float radians) => Rotation(1, 2, radians);

    public static Matrix4x4 CreateRotationY(float radians) => Rotation(2, 0, radians);

    public static Matrix4x4 CreateRotationZ(float radians) => Rotation(0, 1, radians);

    public static Matrix4x4 CreateScale(float xScale, float yScale, float zScale, Vector3 centerPoint) =>
        CreateScale(xScale, yScale, zScale).About(centerPoint);

    public static Matrix4x4 CreateScale(float scale, Vector3 centerPoint) => CreateScale(scale).About(centerPoint);

    public static Matrix4x4 CreateScale(Vector3 scales, Vector3 centerPoint) => CreateScale(scales).About(centerPoint);

    public static Matrix4x4 CreateRotationX(float radians, Vector3 centerPoint) =>
        CreateRotationX(radians).About(centerPoint);

    public static Matrix4x4 CreateRotationY(float radians, Vector3 centerPoint) =>
        CreateRotationY(radians).About(centerPoint);

    public static Matrix4x4 CreateRotationZ(float radians, Vector3 centerPoint) =>
        CreateRotationZ(radians).About(centerPoint);

    public static Matrix4x4 CreateFromAxisAngle(Vector3 axis, float angle) =>
        CreateFromQuaternion(Quaternion.CreateFromAxisAngle(axis, angle));

    public static Matrix4x4 CreateFromYawPitchRoll(float yaw, float pitch, float roll) =>
        CreateFromQuaternion(Quaternion.CreateFromYawPitchRoll(yaw, pitch, roll));

    public static Matrix4x4 CreateFromQuaternion(Quaternion quaternion)
    {
        (float x, float y, float z, float w) = (quaternion.X, quaternion.Y, quaternion.Z, quaternion.W);
        return Frame(
            new(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)),
            new(2 * (x * y - z * w), 1 - 2 * (z * z + x * x), 2 * (y * z + x * w)),
            new(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (y * y + x * x)),
            Vector3.Zero);
    }

    public static Matrix4x4 Transform(Matrix4x4 value, Quaternion rotation) => value * CreateFromQuaternion(rotation);

    public static Matrix4x4 CreateWorld(Vector3 position, Vector3 forward, Vector3 up) =>
        Facing(-forward, up, position);

    public static Matrix4x4 CreateReflection(Plane value)
    {
        Plane plane = Plane.Normalize(value);
        return Identity + Outer(plane.AsVector4(), plane.Normal.AsVector4() * -2);
    }

    public static Matrix4x4 CreateShadow(Vector3 lightDirection, Plane plane)
    {
        plane = Plane.Normalize(plane);
        return Identity * Plane.DotNormal(plane, lightDirection) - Outer(plane.AsVector4(), lightDirection.AsVector4());
    }

    public static Matrix4x4 CreateBillboard(
        Vector3 objectPosition, Vector3 cameraPosition, Vector3 cameraUpVector, Vector3 cameraForwardVector) =>
        Facing(FromCamera(objectPosition, cameraPosition, cameraForwardVector), cameraUpVector, objectPosition);

    public static Matrix4x4 CreateBillboardLeftHanded(
        Vector3 objectPosition, Vector3 cameraPosition, Vector3 cameraUpVector, Vector3 cameraForwardVector) =>
        Facing(-FromCamera(objectPosition, cameraPosition, cameraForwardVector), cameraUpVector, objectPosition);

    public static Matrix4x4 CreateConstrainedBillboard(
        Vector3 objectPosition,
        Vector3 cameraPosition,
        Vector3 rotateAxis,
        Vector3 cameraForwardVector,
        Vector3 objectForwardVector) =>
        Turning(
            FromCamera(objectPosition, cameraPosition, cameraForwardVector),
            objectForwardVector,
            rotateAxis,
            objectPosition);

    public static Matrix4x4 CreateConstrainedBillboardLeftHanded(
        Vector3 objectPosition,
        Vector3 cameraPosition,
        Vector3 rotateAxis,
        Vector3 cameraForwardVector,
        Vector3 objectForwardVector) =>
        Turning(
            -FromCamera(objectPosition, cameraPosition, cameraForwardVector),
            -objectForwardVector,
            rotateAxis,
            objectPosition);

    public static bool Decompose(Matrix4x4 matrix, out Vector3 scale, out Quaternion rotation, out Vector3 translation)
    {
        (Vector3 x, Vector3 y, Vector3 z) = (matrix.X.AsVector3(), matrix.Y.AsVector3(), matrix.Z.AsVector3());
        (scale, translation) = (new Vector3(x.Length(), y.Length(), z.Length()), matrix.Translation);

        // A mirroring is put down to the longest axis.
        if (Vector3.Dot(Vector3.Cross(x, y), z) < 0)
            scale[scale.X >= scale.Y && scale.X >= scale.Z ? 0 : scale.Y >= scale.Z ? 1 : 2] *= -1;
        Matrix4x4 turn = Frame(x / scale.X, y / scale.Y, z / scale.Z, Vector3.Zero);
        bool isRotation = MathF.Abs(turn.GetDeterminant() - 1) <= 0.01f;
        rotation = isRotation ? Quaternion.CreateFromRotationMatrix(turn) : Quaternion.Identity;
        return isRotation;
    }

    private static Vector3 FromCamera(Vector3 position, Vector3 camera, Vector3 cameraForward) =>
        Vector3.DistanceSquared(position, camera) < 1e-4f ? -cameraForward : Vector3.Normalize(position - camera);

    /// <summary>Turns about an axis to face one way, or the other where the first lies along the axis.</summary>
    private static Matrix4x4 Turning(Vector3 face, Vector3 otherFace, Vector3 axis, Vector3 origin)
    {
        const float NearlyParallel = 1 - 0.1f * (MathF.PI / 180);
        if (MathF.Abs(Vector3.Dot(axis, face)) > NearlyParallel)
            face = otherFace;
        if (MathF.Abs(Vector3.Dot(axis, face)) > NearlyParallel)
            face = MathF.Abs(axis.Z) > NearlyParallel ? Vector3.UnitX : -Vector3.UnitZ;
        Vector3 x = Vector3.Normalize(Vector3.Cross(axis, face));
        return Frame(x, axis, Vector3.Normalize(Vector3.Cross(x, axis)), origin);
    }

    private static Matrix4x4 Frame(Vector3 x, Vector3 y, Vector3 z, Vector3 origin) =>
        Create(x.AsVector4(), y.AsVector4(), z.AsVector4(), new Vector4(origin, 1));

    private static Matrix4x4 Facing(Vector3 z, Vector3 up, Vector3 origin)
    {
        z = Vector3.Normalize(z);
        Vector3 x = Vector3.Normalize(Vector3.Cross(up, z));
        return Frame(x, Vector3.Cross(z, x), z, origin);
    }

    private static Matrix4x4 Outer(Vector4 column, Vector4 row) =>
        Create(column.X * row, column.Y * row, column.Z * row, column.W * row);

    private static Matrix4x4 Rotation(int from, int to, float radians)
    {
        Matrix4x4 matrix = Identity;
        matrix[from, from] = matrix[to, to] = MathF.Cos(radians);
        matrix[from, to] = MathF.Sin(radians);
        matrix[to, from] = -matrix[from, to];
        return matrix;
    }

    private readonly Matrix4x4 About(Vector3 center) =>
        this with { Translation = center - Vector3.TransformNormal(center, this) };
}
