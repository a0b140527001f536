namespace System.Runtime.InteropServices;

/// <summary>
/// Owns a resource of the operating system, without counting its uses as a <see cref="SafeHandle"/> does.
/// </summary>
public abstract class CriticalHandle : IDisposable
{
    protected IntPtr handle;

    protected CriticalHandle(IntPtr invalidHandleValue) => handle = invalidHandleValue;

    ~CriticalHandle() => Dispose(false);

    public abstract bool IsInvalid { get; }

    public bool IsClosed { get; private set; }

    internal ref IntPtr Handle => ref handle;

    public void SetHandleAsInvalid() => IsClosed = true;

    public void Close() => Dispose();

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected void SetHandle(IntPtr handle) => this.handle = handle;

    protected abstract bool ReleaseHandle();

    protected virtual void Dispose(bool disposing)
    {
        if (IsClosed)
            return;
        IsClosed = true;
        if (!IsInvalid)
            ReleaseHandle();
    }
}
