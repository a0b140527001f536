namespace System.Runtime;

/// <summary>The collector's table of references that are held from outside the heap.</summary>
internal static class Handles
{
    /// <summary>A handle whose dependent, if it has one, lives for as long as its target does.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern IntPtr Allocate(GCHandleType kind, object target, object dependent);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern void Free(IntPtr handle);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern object GetTarget(IntPtr handle);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern void SetTarget(IntPtr handle, object target);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern object GetDependent(IntPtr handle);
}
