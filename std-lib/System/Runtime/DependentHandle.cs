namespace System.Runtime;

/// <summary>Keeps one object alive for as long as another is, without keeping that other alive.</summary>
public struct DependentHandle : IDisposable
{
    private IntPtr _handle;

    public DependentHandle(object? target, object? dependent) =>
        _handle = Handles.Allocate(GCHandleType.WeakTrackResurrection, target, dependent);

    public readonly bool IsAllocated => _handle != IntPtr.Zero;

    public object? Target
    {
        readonly get => Handles.GetTarget(_handle);
        set => Handles.SetTarget(
            _handle, value == null ? null : throw new InvalidOperationException("The target can only be cleared."));
    }

    public readonly object? Dependent => Handles.GetDependent(_handle);

    public readonly (object? Target, object? Dependent) TargetAndDependent =>
        Target is { } target ? (target, Dependent) : default;

    public void Dispose()
    {
        if (IsAllocated)
            Handles.Free(_handle);
        _handle = IntPtr.Zero;
    }
}
