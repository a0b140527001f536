using System.Threading.Tasks;

namespace System.Threading.Channels;

/// <summary>The end of a channel that items go into.</summary>
public abstract class ChannelWriter<T>
{
    public abstract bool TryWrite(T item);

    public abstract ValueTask<bool> WaitToWriteAsync(CancellationToken cancellationToken = default);

    public virtual bool TryComplete(Exception? error = null) => false;

    public virtual ValueTask WriteAsync(T item, CancellationToken cancellationToken = default) => TryWrite(item)
        ? default
        : new ValueTask(WaitToWriteAsync(cancellationToken).AsTask().Bind(isOpen => isOpen
            ? Task<NoResult>.Unwrap(Task.FromResult(WriteAsync(item, cancellationToken).AsTask()), false)
            : throw new ChannelClosedException()));

    public void Complete(Exception? error = null)
    {
        if (!TryComplete(error))
            throw new ChannelClosedException();
    }
}
