namespace System.Runtime.InteropServices;

/// <summary>A handle, with the object that must stay alive while native code uses it.</summary>
public readonly struct HandleRef(object? wrapper, IntPtr handle)
{
    public object? Wrapper => wrapper;

    public IntPtr Handle => handle;

    public static explicit operator IntPtr(HandleRef value) => value.Handle;

    public static IntPtr ToIntPtr(HandleRef value) => value.Handle;
}
