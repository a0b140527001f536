namespace System.Numerics;

/// <summary>Converts between the vectors of two to four elements and their relatives.</summary>
public static unsafe partial class Vector
{
    public static Vector2 AsVector2(this Vector3 value) => new(value.X, value.Y);

    public static Vector2 AsVector2(this Vector4 value) => new(value.X, value.Y);

    public static Vector3 AsVector3(this Vector2 value) => new(value, 0);

    public static Vector3 AsVector3(this Vector4 value) => new(value.X, value.Y, value.Z);

    public static Vector4 AsVector4(this Vector2 value) => new(value, 0, 0);

    public static Vector4 AsVector4(this Vector3 value) => new(value, 0);

    public static Vector4 AsVector4(this Quaternion value) => new(value.X, value.Y, value.Z, value.W);

    public static Vector4 AsVector4(this Plane value) => new(value.Normal, value.D);

    public static Quaternion AsQuaternion(this Vector4 value) => new(value.X, value.Y, value.Z, value.W);

    public static Plane AsPlane(this Vector4 value) => new(value);

    public static float GetElement(this Vector2 vector, int index) => vector[index];

    public static float ToScalar(this Vector2 vector) => vector.X;

    public static Vector2 WithElement(this Vector2 vector, int index, float value)
    {
        vector[index] = value;
        return vector;
    }

    public static float GetElement(this Vector3 vector, int index) => vector[index];

    public static float ToScalar(this Vector3 vector) => vector.X;

    public static Vector3 WithElement(this Vector3 vector, int index, float value)
    {
        vector[index] = value;
        return vector;
    }

    public static float GetElement(this Vector4 vector, int index) => vector[index];

    public static float ToScalar(this Vector4 vector) => vector.X;

    public static Vector4 WithElement(this Vector4 vector, int index, float value)
    {
        vector[index] = value;
        return vector;
    }

    public static Vector3 AsVector3Unsafe(this Vector2 value) => value.AsVector3();

    public static Vector4 AsVector4Unsafe(this Vector2 value) => value.AsVector4();

    public static Vector4 AsVector4Unsafe(this Vector3 value) => value.AsVector4();

    public static uint ExtractMostSignificantBits(this Vector2 vector) =>
        vector.AsVector4().ExtractMostSignificantBits();

    public static void Store(this Vector2 source, float* destination) => source.StoreUnsafe(ref *destination);

    public static void StoreAligned(this Vector2 source, float* destination) => source.StoreUnsafe(ref *destination);

    public static void StoreAlignedNonTemporal(this Vector2 source, float* destination) =>
        source.StoreUnsafe(ref *destination);

    public static void StoreUnsafe(this Vector2 source, ref float destination) =>
        source.StoreUnsafe(ref destination, 0);

    public static void StoreUnsafe(this Vector2 source, ref float destination, nuint elementOffset) =>
        Unsafe.As<float, Vector2>(ref Unsafe.Add(ref destination, elementOffset)) = source;

    public static uint ExtractMostSignificantBits(this Vector3 vector) =>
        vector.AsVector4().ExtractMostSignificantBits();

    public static void Store(this Vector3 source, float* destination) => source.StoreUnsafe(ref *destination);

    public static void StoreAligned(this Vector3 source, float* destination) => source.StoreUnsafe(ref *destination);

    public static void StoreAlignedNonTemporal(this Vector3 source, float* destination) =>
        source.StoreUnsafe(ref *destination);

    public static void StoreUnsafe(this Vector3 source, ref float destination) =>
        source.StoreUnsafe(ref destination, 0);

    public static void StoreUnsafe(this Vector3 source, ref float destination, nuint elementOffset) =>
        Unsafe.As<float, Vector3>(ref Unsafe.Add(ref destination, elementOffset)) = source;

    public static uint ExtractMostSignificantBits(this Vector4 vector) =>
        (float.IsNegative(vector.X) ? 1u : 0) | (float.IsNegative(vector.Y) ? 2u : 0)
            | (float.IsNegative(vector.Z) ? 4u : 0) | (float.IsNegative(vector.W) ? 8u : 0);

    public static void Store(this Vector4 source, float* destination) => source.StoreUnsafe(ref *destination);

    public static void StoreAligned(this Vector4 source, float* destination) => source.StoreUnsafe(ref *destination);

    public static void StoreAlignedNonTemporal(this Vector4 source, float* destination) =>
        source.StoreUnsafe(ref *destination);

    public static void StoreUnsafe(this Vector4 source, ref float destination) =>
        source.StoreUnsafe(ref destination, 0);

    public static void StoreUnsafe(this Vector4 source, ref float destination, nuint elementOffset) =>
        Unsafe.As<float, Vector4>(ref Unsafe.Add(ref destination, elementOffset)) = source;
}
