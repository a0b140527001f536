using System.Threading.Tasks;

namespace System.Threading.Channels;

/// <summary>The end of a channel that items come out of.</summary>
public abstract class ChannelReader<T>
{
    public virtual Task Completion => new Task<NoResult>();

    public virtual bool CanCount => false;

    public virtual bool CanPeek => false;

    public virtual int Count => throw new NotSupportedException("The channel cannot count its items.");

    public abstract bool TryRead([MaybeNullWhen(false)] out T item);

    public abstract ValueTask<bool> WaitToReadAsync(CancellationToken cancellationToken = default);

    public virtual bool TryPeek([MaybeNullWhen(false)] out T item)
    {
        item = default;
        return false;
    }

    public virtual ValueTask<T> ReadAsync(CancellationToken cancellationToken = default) => TryRead(out T item)
        ? new ValueTask<T>(item)
        : new ValueTask<T>(WaitToReadAsync(cancellationToken).AsTask()
            .Bind(isOpen => isOpen ? ReadAsync(cancellationToken).AsTask() : throw new ChannelClosedException()));

    public virtual IAsyncEnumerable<T> ReadAllAsync(CancellationToken cancellationToken = default) =>
        new Items(this, cancellationToken);

    private sealed class Items : IAsyncEnumerable<T>, IAsyncEnumerator<T>
    {
        private readonly ChannelReader<T> _reader;
        private readonly CancellationToken _token;
        private CancellationTokenSource _linked;
        private T _current;

        public Items(ChannelReader<T> reader, CancellationToken token)
        {
            _reader = reader;
            _token = token;
        }

        public T Current => _current;

        public IAsyncEnumerator<T> GetAsyncEnumerator(CancellationToken cancellationToken)
        {
            if (!cancellationToken.CanBeCanceled)
                return new Items(_reader, _token);

            var linked = CancellationTokenSource.CreateLinkedTokenSource(_token, cancellationToken);
            return new Items(_reader, linked.Token) { _linked = linked };
        }

        public ValueTask<bool> MoveNextAsync() => !_token.IsCancellationRequested && _reader.TryRead(out _current)
            ? new ValueTask<bool>(true)
            : new ValueTask<bool>(_reader.WaitToReadAsync(_token).AsTask().Bind(MoveNextIfOpen));

        public ValueTask DisposeAsync()
        {
            _linked?.Dispose();
            return default;
        }

        private Task<bool> MoveNextIfOpen(bool isOpen) => isOpen ? MoveNextAsync().AsTask() : Task.FromResult(false);
    }
}
