namespace System.Runtime;

/// <summary>Stands in for <c>Unsafe.Add</c> in the methods that compilers generate to index an inline array.</summary>
internal static class InlineArrayBounds
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static ref TElement Add<TBuffer, TElement>(ref TElement first, int index)
    {
        if ((uint)index >= (uint)(Unsafe.SizeOf<TBuffer>() / Unsafe.SizeOf<TElement>()))
            Throw.IndexOutOfRange();
        return ref Unsafe.Add(ref first, index);
    }
}
