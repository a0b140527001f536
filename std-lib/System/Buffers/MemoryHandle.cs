namespace System.Buffers;

/// <summary>A pointer to pinned memory, which stays valid until it is disposed.</summary>
public unsafe struct MemoryHandle : IDisposable
{
    private GCHandle _handle;

    internal MemoryHandle(void* pointer, GCHandle handle)
    {
        Pointer = pointer;
        _handle = handle;
    }

    public void* Pointer { get; private set; }

    public void Dispose()
    {
        if (_handle.IsAllocated)
            _handle.Free();

        Pointer = null;
    }
}
