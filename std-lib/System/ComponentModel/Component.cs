namespace System.ComponentModel;

/// <summary>An object that is disposed when it is done with.</summary>
public class Component : MarshalByRefObject, IDisposable
{
    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) => Disposed?.Invoke(this, EventArgs.Empty);

    public event EventHandler? Disposed;
}
