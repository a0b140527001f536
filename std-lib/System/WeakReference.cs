using System.Runtime;

namespace System;

/// <summary>A reference that does not keep its target alive.</summary>
public class WeakReference
{
    private readonly bool _tracksResurrection;
    // Zero once the reference has been finalized, which another finalizer can observe.
    private IntPtr _handle;

    public WeakReference(object? target) : this(target, false)
    {
    }

    public WeakReference(object? target, bool trackResurrection)
    {
        _tracksResurrection = trackResurrection;
        _handle = Handles.Allocate(
            trackResurrection ? GCHandleType.WeakTrackResurrection : GCHandleType.Weak, target, null);
    }

    ~WeakReference()
    {
        if (_handle != IntPtr.Zero)
            Handles.Free(_handle);
        _handle = IntPtr.Zero;
    }

    public virtual bool IsAlive => Target != null;

    public virtual bool TrackResurrection => _tracksResurrection;

    public virtual object? Target
    {
        get => _handle == IntPtr.Zero ? null : Handles.GetTarget(_handle);
        set => Handles.SetTarget(_handle, value);
    }
}
