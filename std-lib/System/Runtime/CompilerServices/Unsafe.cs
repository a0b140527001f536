namespace System.Runtime.CompilerServices;

/// <summary>Operations on references that the type system cannot check.</summary>
public static unsafe class Unsafe
{
    [return: NotNullIfNotNull(nameof(o))]
    [Intrinsic]
    public static extern T? As<T>(object? o) where T : class?;

    [Intrinsic]
    public static extern ref TTo As<TFrom, TTo>(ref TFrom source)
        where TFrom : allows ref struct
        where TTo : allows ref struct;

    [Intrinsic]
    public static extern ref T AsRef<T>(scoped in T source);

    [Intrinsic]
    public static extern ref T AsRef<T>(void* source);

    [Intrinsic]
    public static extern void* AsPointer<T>(ref T value);

    [Intrinsic]
    public static extern int SizeOf<T>();

    [Intrinsic]
    public static extern ref T Add<T>(ref T source, int elementOffset);

    [Intrinsic]
    public static extern ref T Add<T>(ref T source, nint elementOffset);

    [Intrinsic]
    public static extern ref T AddByteOffset<T>(ref T source, nint byteOffset);

    [Intrinsic]
    public static extern nint ByteOffset<T>([AllowNull] ref readonly T origin, [AllowNull] ref readonly T target);

    [Intrinsic]
    public static extern bool AreSame<T>([AllowNull] ref readonly T left, [AllowNull] ref readonly T right);

    [Intrinsic]
    public static extern bool IsAddressLessThan<T>([AllowNull] ref readonly T left, [AllowNull] ref readonly T right);

    public static ref T Add<T>(ref T source, nuint elementOffset) => ref Add(ref source, (nint)elementOffset);

    public static void* Add<T>(void* source, int elementOffset) => (byte*)source + (nint)elementOffset * SizeOf<T>();

    public static ref T Subtract<T>(ref T source, int elementOffset) => ref Add(ref source, -(nint)elementOffset);

    public static ref T Subtract<T>(ref T source, nint elementOffset) => ref Add(ref source, -elementOffset);

    public static ref T Subtract<T>(ref T source, nuint elementOffset) => ref Add(ref source, -(nint)elementOffset);

    public static ref T AddByteOffset<T>(ref T source, nuint byteOffset) =>
        ref AddByteOffset(ref source, (nint)byteOffset);

    public static ref T SubtractByteOffset<T>(ref T source, nint byteOffset) =>
        ref AddByteOffset(ref source, -byteOffset);

    public static bool IsAddressGreaterThan<T>([AllowNull] ref readonly T left, [AllowNull] ref readonly T right) =>
        IsAddressLessThan(in right, in left);

    public static bool IsAddressGreaterThanOrEqualTo<T>(
        [AllowNull] ref readonly T left, [AllowNull] ref readonly T right) =>
        !IsAddressLessThan(in left, in right);

    public static bool IsAddressLessThanOrEqualTo<T>(
        [AllowNull] ref readonly T left, [AllowNull] ref readonly T right) =>
        !IsAddressGreaterThan(in left, in right);

    public static ref T NullRef<T>() => ref AsRef<T>(null);

    public static bool IsNullRef<T>(ref readonly T source) => AsPointer(ref AsRef(in source)) == null;

    public static TTo BitCast<TFrom, TTo>(TFrom source) =>
        SizeOf<TFrom>() == SizeOf<TTo>()
            ? As<TFrom, TTo>(ref source)
            : throw new NotSupportedException("The two types differ in size.");

    public static ref T Unbox<T>(object box) where T : struct
    {
        _ = (T)box;
        return ref As<byte, T>(ref BoxedData.Of(box));
    }

    public static void SkipInit<T>(out T value) => value = default;

    public static T Read<T>(void* source) => AsRef<T>(source);

    public static T ReadUnaligned<T>(void* source) => AsRef<T>(source);

    public static T ReadUnaligned<T>(ref readonly byte source) => As<byte, T>(ref AsRef(in source));

    public static void Write<T>(void* destination, T value) => AsRef<T>(destination) = value;

    public static void WriteUnaligned<T>(void* destination, T value) => AsRef<T>(destination) = value;

    public static void WriteUnaligned<T>(ref byte destination, T value) => As<byte, T>(ref destination) = value;

    public static void Copy<T>(void* destination, ref readonly T source) => AsRef<T>(destination) = source;

    public static void Copy<T>(ref T destination, void* source) => destination = AsRef<T>(source);

    public static void CopyBlock(void* destination, void* source, uint byteCount) =>
        Buffer.MoveBytes(ref *(byte*)destination, ref *(byte*)source, byteCount);

    public static void CopyBlock(ref byte destination, ref readonly byte source, uint byteCount) =>
        Buffer.MoveBytes(ref destination, ref AsRef(in source), byteCount);

    public static void CopyBlockUnaligned(void* destination, void* source, uint byteCount) =>
        CopyBlock(destination, source, byteCount);

    public static void CopyBlockUnaligned(ref byte destination, ref readonly byte source, uint byteCount) =>
        CopyBlock(ref destination, in source, byteCount);

    public static void InitBlock(void* startAddress, byte value, uint byteCount) =>
        Buffer.FillBytes(ref *(byte*)startAddress, value, byteCount);

    public static void InitBlock(ref byte startAddress, byte value, uint byteCount) =>
        Buffer.FillBytes(ref startAddress, value, byteCount);

    public static void InitBlockUnaligned(void* startAddress, byte value, uint byteCount) =>
        InitBlock(startAddress, value, byteCount);

    public static void InitBlockUnaligned(ref byte startAddress, byte value, uint byteCount) =>
        InitBlock(ref startAddress, value, byteCount);
}
