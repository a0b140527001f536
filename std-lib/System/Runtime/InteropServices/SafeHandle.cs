namespace System.Runtime.InteropServices;

/// <summary>Owns a resource of the operating system, and releases it once.</summary>
public abstract class SafeHandle : IDisposable
{
    protected IntPtr handle;
    private readonly bool _ownsHandle;

    protected SafeHandle(IntPtr invalidHandleValue, bool ownsHandle)
    {
        handle = invalidHandleValue;
        _ownsHandle = ownsHandle;
    }

    ~SafeHandle() => Dispose(false);

    public abstract bool IsInvalid { get; }

    public bool IsClosed { get; private set; }

    public IntPtr DangerousGetHandle() => handle;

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
        if (_ownsHandle && !IsInvalid)
            ReleaseHandle();
    }
}
