namespace System;

/// <summary>Throws on behalf of hot methods, which then stay small enough to inline.</summary>
[Diagnostics.StackTraceHidden]
internal static class Throw
{
    public static void ArgumentNull(string name) => throw new ArgumentNullException(name);

    public static void OutOfRange(string name) => throw new ArgumentOutOfRangeException(name);

    public static void Argument(string message, string name) => throw new ArgumentException(message, name);

    public static void IndexOutOfRange() => throw new IndexOutOfRangeException();

    public static void ArrayTypeMismatch() => throw new ArrayTypeMismatchException();

    public static void SliceOutOfRange() =>
        throw new ArgumentOutOfRangeException(null, "The slice reaches outside its source.");

    public static void SegmentTooLong() =>
        throw new ArgumentException("The offset and count reach past the end of the collection.");

    public static void DestinationTooShort() =>
        throw new ArgumentException("The destination is too short.", "destination");

    public static void InvertedRange() => throw new ArgumentException("The minimum is greater than the maximum.");

    public static void NoValue() => throw new InvalidOperationException("The nullable value is null.");

    public static void Empty() => throw new InvalidOperationException("The collection is empty.");

    public static void CollectionChanged() =>
        throw new InvalidOperationException("The collection changed while it was being enumerated.");

    public static void KeyNotFound(object key) =>
        throw new KeyNotFoundException("The dictionary does not hold the key '" + key + "'.");

    public static void DuplicateKey(object key) =>
        throw new ArgumentException("The dictionary already holds the key '" + key + "'.");
}
