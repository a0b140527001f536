using System.Threading.Tasks;

namespace System.Threading.Channels;

/// <summary>A channel over a queue. One lock guards it all, and waiters resume on the thread pool.</summary>
internal sealed class QueueChannel<T> : Channel<T>
{
    private readonly Backlog<T> _items;
    private readonly int _capacity;
    private readonly BoundedChannelFullMode _fullMode;
    private readonly Action<T> _onDropped;
    private readonly WaiterQueue<T> _reads = new();
    // The state of each of these waiters is the item that it is to write.
    private readonly WaiterQueue<NoResult> _writes = new();
    private readonly WaiterQueue<bool> _waitsToRead = new();
    private readonly WaiterQueue<bool> _waitsToWrite = new();
    private readonly Task<NoResult> _completion = new((object)null, TaskCreationOptions.RunContinuationsAsynchronously);
    private bool _isClosed;
    private Exception _error;

    public QueueChannel(int capacity, BoundedChannelFullMode fullMode, Action<T> onDropped, IComparer<T> order = null)
    {
        _items = new(order);
        _capacity = capacity;
        _fullMode = fullMode;
        _onDropped = onDropped;
        Reader = new ReadingEnd { Channel = this };
        Writer = new WritingEnd { Channel = this };
    }

    private bool IsFull => _items.Count >= _capacity && _fullMode == BoundedChannelFullMode.Wait;

    private Exception ClosedError() =>
        _error as OperationCanceledException ?? (Exception)new ChannelClosedException(_error);

    private static Task<TResult> Failed<TResult>(Exception error)
    {
        var task = new Task<TResult>();
        task.TrySetThrown(error);
        return task;
    }

    private bool TryRead(out T item)
    {
        lock (_items)
        {
            // With no capacity, an item passes through the queue without staying.
            if (_items.Count == _capacity && _writes.CompleteFirst(default) is Task write)
                _items.Enqueue((T)write.AsyncState);
            if (!_items.TryDequeue(out item))
                return false;
            if (!IsFull)
                _waitsToWrite.CompleteAll(true, null);

            CompleteIfDrained();
            return true;
        }
    }

    private ValueTask<T> ReadAsync(CancellationToken token)
    {
        if (token.IsCancellationRequested)
            return ValueTask.FromCanceled<T>(token);

        lock (_items)
        {
            if (TryRead(out T item))
                return new ValueTask<T>(item);

            return new ValueTask<T>(_isClosed ? Failed<T>(ClosedError()) : _reads.Add(token));
        }
    }

    private bool TryWrite(T item)
    {
        T dropped;
        lock (_items)
        {
            if (_isClosed)
                return false;
            if (_reads.TryCompleteFirst(item))
                return true;
            if (IsFull)
                return false;
            if (_items.Count < _capacity)
            {
                _items.Enqueue(item);
                _waitsToRead.CompleteAll(true, null);
                return true;
            }

            dropped = Displace(item);
        }

        _onDropped?.Invoke(dropped);
        return true;
    }

    /// <summary>Makes room for an item as the mode says, and returns the one that is dropped.</summary>
    private T Displace(T item)
    {
        if (_fullMode == BoundedChannelFullMode.DropWrite || _capacity == 0)
            return item;
        if (_fullMode == BoundedChannelFullMode.DropNewest)
        {
            for (int i = 1; i < _capacity; i++)
                _items.Enqueue(_items.Dequeue());
        }

        _items.Enqueue(item);
        return _items.Dequeue();
    }

    private ValueTask WriteAsync(T item, CancellationToken token)
    {
        if (token.IsCancellationRequested)
            return ValueTask.FromCanceled(token);

        while (!TryWrite(item))
        {
            lock (_items)
            {
                if (_isClosed)
                    return new ValueTask(Failed<NoResult>(ClosedError()));
                if (_reads.TryCompleteFirst(item))
                    break;
                if (IsFull)
                {
                    _waitsToRead.CompleteAll(true, null);
                    return new ValueTask(_writes.Add(token, Timeout.Infinite, item));
                }
            }
        }

        return default;
    }

    private ValueTask<bool> WaitAsync(bool toRead, CancellationToken token)
    {
        if (token.IsCancellationRequested)
            return ValueTask.FromCanceled<bool>(token);

        lock (_items)
        {
            if (toRead ? _items.Count > 0 || _writes.IsAwaited : !_isClosed && (!IsFull || _reads.IsAwaited))
                return new ValueTask<bool>(true);
            if (!_isClosed)
                return new ValueTask<bool>((toRead ? _waitsToRead : _waitsToWrite).Add(token));

            return _error == null ? new ValueTask<bool>(false) : new ValueTask<bool>(Failed<bool>(_error));
        }
    }

    private bool TryClose(Exception error)
    {
        lock (_items)
        {
            if (_isClosed)
                return false;

            _isClosed = true;
            _error = error;
            CompleteIfDrained();
            _reads.CompleteAll(default, ClosedError());
            _writes.CompleteAll(default, ClosedError());
            _waitsToRead.CompleteAll(false, error);
            _waitsToWrite.CompleteAll(false, error);
            return true;
        }
    }

    private void CompleteIfDrained()
    {
        if (_isClosed && _items.Count == 0)
            _ = _error == null ? _completion.TrySetResult(default) : _completion.TrySetThrown(_error);
    }

    private sealed class ReadingEnd : ChannelReader<T>
    {
        public QueueChannel<T> Channel;

        public override Task Completion => Channel._completion;

        public override bool CanCount => true;

        public override bool CanPeek => true;

        public override int Count => Channel._items.Count;

        public override bool TryRead([MaybeNullWhen(false)] out T item) => Channel.TryRead(out item);

        public override bool TryPeek([MaybeNullWhen(false)] out T item)
        {
            lock (Channel._items)
                return Channel._items.TryPeek(out item);
        }

        public override ValueTask<T> ReadAsync(CancellationToken cancellationToken) =>
            Channel.ReadAsync(cancellationToken);

        public override ValueTask<bool> WaitToReadAsync(CancellationToken cancellationToken) =>
            Channel.WaitAsync(true, cancellationToken);
    }

    private sealed class WritingEnd : ChannelWriter<T>
    {
        public QueueChannel<T> Channel;

        public override bool TryWrite(T item) => Channel.TryWrite(item);

        public override bool TryComplete(Exception? error) => Channel.TryClose(error);

        public override ValueTask WriteAsync(T item, CancellationToken cancellationToken) =>
            Channel.WriteAsync(item, cancellationToken);

        public override ValueTask<bool> WaitToWriteAsync(CancellationToken cancellationToken) =>
            Channel.WaitAsync(false, cancellationToken);
    }
}
