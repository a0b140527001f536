namespace System.Runtime;

/// <summary>Keeps one object alive for as long as another is, without keeping that other alive.</summary>
public struct DependentHandle : IDisposable
{
    private IntPtr _handle;

    public DependentHandle(object? target, object? dependent) =>
        _handle = Handles.Allocate(GCHandleType.WeakTrackResurrection, target, dependent);

    public readonly bool IsAllocated => _handle != IntPtr.Zero;

    public readonly object? Target => Handles.GetTarget(_handle);

    public readonly object? Dependent => Handles.GetDependent(_handle);

    public void Dispose()
    {
        if (IsAllocated)
            Handles.Free(_handle);
        _handle = IntPtr.Zero;
    }
}
