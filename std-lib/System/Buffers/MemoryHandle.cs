namespace System.Buffers;

/// <summary>A pointer to pinned memory, which stays valid until it is disposed.</summary>
public unsafe struct MemoryHandle(void* pointer, GCHandle handle = default, IPinnable? pinnable = null) : IDisposable
{
    public void* Pointer => pointer;

    public void Dispose()
    {
        if (handle.IsAllocated)
            handle.Free();

        pinnable?.Unpin();
        this = default;
    }
}
