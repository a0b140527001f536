namespace System;

/// <summary>
/// Tests sixteen bytes at once, and gives a bit for each. Optimised code does each test with one vector comparison.
/// </summary>
internal static class Lanes
{
    public const int Size = 16;
    public const int All = (1 << Size) - 1;

    private const int PageSize = 4096;

    /// <summary>Sets the bits of each integer that equals the value.</summary>
    [Intrinsic]
    public static int Equal<T>(ref T first, T value)
    {
        int width = Unsafe.SizeOf<T>(), bits = 0;
        for (int lane = 0; lane * width < Size; lane++)
        {
            if (DefaultComparison.AreEqual(Unsafe.Add(ref first, lane), value))
                bits |= Below(width) << (lane * width);
        }

        return bits;
    }

    [Intrinsic]
    public static int Same(ref byte left, ref byte right)
    {
        int bits = 0;
        for (int i = 0; i < Size; i++)
            bits |= Unsafe.Add(ref left, i) == Unsafe.Add(ref right, i) ? 1 << i : 0;

        return bits;
    }

    /// <summary>The bits of the first so many bytes.</summary>
    public static int Below(int bytes) => (1 << bytes) - 1;

    /// <summary>Whether the sixteen bytes here are in one page, and so can all be read if the first can.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static unsafe bool CanRead<T>(ref T first) =>
        ((int)Unsafe.AsPointer(ref first) & (PageSize - 1)) <= PageSize - Size;
}
