using System.Threading;

namespace System.Runtime.InteropServices;

/// <summary>
/// Owns a resource of the operating system, and releases it once: when it is disposed and no call is using it.
/// </summary>
public abstract class SafeHandle : IDisposable
{
    protected IntPtr handle;
    private bool _ownsHandle;

    /// <summary>One for the owner until it is disposed, and one for each use. Zero means closed.</summary>
    private int _references = 1;
    private int _isDisposed;

    protected SafeHandle(IntPtr invalidHandleValue, bool ownsHandle)
    {
        handle = invalidHandleValue;
        _ownsHandle = ownsHandle;
        if (!ownsHandle)
            GC.SuppressFinalize(this);
    }

    ~SafeHandle() => Dispose(false);

    public abstract bool IsInvalid { get; }

    public bool IsClosed { get; private set; }

    internal ref IntPtr Handle => ref handle;

    public IntPtr DangerousGetHandle() => handle;

    public void SetHandleAsInvalid()
    {
        (IsClosed, _ownsHandle) = (true, false);
        GC.SuppressFinalize(this);
    }

    public void DangerousAddRef(ref bool success)
    {
        Count(+1, isAllowed: !IsClosed);
        success = true;
    }

    public void DangerousRelease()
    {
        if (Count(-1, isAllowed: true) > 0)
            return;
        IsClosed = true;
        if (!_ownsHandle || IsInvalid)
            return;
        // A finaliser or a stub may be releasing it, between a call and the reading of its error.
        int error = Marshal.GetLastPInvokeError();
        ReleaseHandle();
        Marshal.SetLastPInvokeError(error);
    }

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
        if (Interlocked.Exchange(ref _isDisposed, 1) == 0 && _references > 0)
            DangerousRelease();
    }

    private int Count(int change, bool isAllowed)
    {
        while (true)
        {
            int before = Volatile.Read(ref _references);
            ObjectDisposedException.ThrowIf(before == 0 || !isAllowed, this);
            if (Interlocked.CompareExchange(ref _references, before + change, before) == before)
                return before + change;
        }
    }
}
