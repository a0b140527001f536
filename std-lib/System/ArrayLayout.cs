using System.Runtime;

namespace System;

/// <summary>The shape and elements of an array whose type is known only at run time.</summary>
internal static class ArrayLayout
{
    // Offsets from the end of the object's header. An array that is not a vector has its bounds before its elements.
    private const int RankOffset = 4;
    private const int VectorElements = 8;
    private const int BytesPerDimension = 8;

    /// <summary>The number of dimensions, or 0 for a vector.</summary>
    internal static int Rank(Array array) => Unsafe.As<byte, int>(ref Unsafe.Add(ref BoxedData.Of(array), RankOffset));

    internal static int ElementSize(Array array) => Math.Abs(RuntimeType.Of(array).ElementLayout);

    internal static object GetElement(Array array, int flatIndex)
    {
        RuntimeType element = ElementType(array);
        return element.Box(ref Address(array, element, flatIndex));
    }

    /// <summary>Stores a value that the caller has checked; null stores the default value.</summary>
    internal static void SetElement(Array array, int flatIndex, object value)
    {
        RuntimeType element = ElementType(array);
        element.Unbox(value, ref Address(array, element, flatIndex));
    }

    internal static Array Create(Type element, int[] lengths, int[] lowerBounds)
    {
        bool isVector = lengths.Length == 1 && (lowerBounds is null || lowerBounds[0] == 0);
        int type = TypeSystem.ArrayOf(((RuntimeType)element)._id, isVector ? 0 : lengths.Length);
        return TypeSystem.AllocateArray(type, lengths, lowerBounds ?? new int[lengths.Length]);
    }

    internal static bool HoldsReferences(Array array) => RuntimeType.Of(array).ElementLayout < 0;

    private static RuntimeType ElementType(Array array) => RuntimeType.Of(array).Element;

    private static ref byte Address(Array array, RuntimeType element, int flatIndex) =>
        ref Unsafe.Add(
            ref BoxedData.Of(array), VectorElements + Rank(array) * BytesPerDimension + (nint)flatIndex * element.Size);
}
