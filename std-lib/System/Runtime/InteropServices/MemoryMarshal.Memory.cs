using System.Buffers;

namespace System.Runtime.InteropServices;

public static partial class MemoryMarshal
{
    public static Memory<T> AsMemory<T>(ReadOnlyMemory<T> memory) => new(memory);

    // Objects do not move, so a pinned array is like any other.
    public static Memory<T> CreateFromPinnedArray<T>(T[]? array, int start, int length) => new(array, start, length);

    public static IEnumerable<T> ToEnumerable<T>(ReadOnlyMemory<T> memory)
    {
        for (int index = 0; index < memory.Length; index++)
            yield return memory.Span[index];
    }

    public static bool TryGetArray<T>(ReadOnlyMemory<T> memory, out ArraySegment<T> segment)
    {
        segment = memory.Origin is (T[] array, int start) ? new ArraySegment<T>(array, start, memory.Length)
            : memory.IsEmpty ? ArraySegment<T>.Empty
            : default(ArraySegment<T>);
        return segment.Array is not null;
    }

    public static bool TryGetString(
        ReadOnlyMemory<char> memory, [NotNullWhen(true)] out string? text, out int start, out int length) =>
        TryGetOwner(memory, out text, out start, out length);

    public static bool TryGetMemoryManager<T, TManager>(
        ReadOnlyMemory<T> memory, [NotNullWhen(true)] out TManager? manager)
        where TManager : MemoryManager<T> =>
        TryGetOwner(memory, out manager, out _, out _);

    public static bool TryGetMemoryManager<T, TManager>(
        ReadOnlyMemory<T> memory, [NotNullWhen(true)] out TManager? manager, out int start, out int length)
        where TManager : MemoryManager<T> =>
        TryGetOwner(memory, out manager, out start, out length);

    private static bool TryGetOwner<T, TOwner>(
        ReadOnlyMemory<T> memory, out TOwner owner, out int start, out int length)
        where TOwner : class
    {
        owner = memory.Origin.Owner as TOwner;
        (start, length) = owner is null ? (0, 0) : (memory.Origin.Start, memory.Length);
        return owner is not null;
    }
}
