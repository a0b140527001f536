using System.Threading;

namespace System;

/// <summary>Passes reports of progress to the synchronization context in which it was made.</summary>
public class Progress<T> : IProgress<T>
{
    private readonly SynchronizationContext _context = SynchronizationContext.Current ?? new SynchronizationContext();
    private readonly Action<T> _handler;

    public Progress()
    {
    }

    public Progress(Action<T> handler)
    {
        Require.NotNull(handler, nameof(handler));
        _handler = handler;
    }

    public event EventHandler<T>? ProgressChanged;

    void IProgress<T>.Report(T value) => OnReport(value);

    protected virtual void OnReport(T value) => _context.Post(Deliver, value);

    private void Deliver(object value)
    {
        _handler?.Invoke((T)value);
        ProgressChanged?.Invoke(this, (T)value);
    }
}
