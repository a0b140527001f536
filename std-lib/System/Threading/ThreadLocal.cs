namespace System.Threading;

/// <summary>A variable of which each thread has its own.</summary>
public class ThreadLocal<T> : IDisposable
{
    private readonly object _gate = new();
    private readonly Func<T> _factory;
    private readonly List<Cell> _tracked;
    private bool _isDisposed;

    // By the slots of threads. A cell outlasts its thread until another thread is given that slot.
    private Cell[] _cells = [];

    public ThreadLocal()
    {
    }

    public ThreadLocal(bool trackAllValues) => _tracked = trackAllValues ? new List<Cell>() : null;

    public ThreadLocal(Func<T> valueFactory) : this(valueFactory, false)
    {
    }

    public ThreadLocal(Func<T> valueFactory, bool trackAllValues) : this(trackAllValues)
    {
        Require.NotNull(valueFactory, nameof(valueFactory));
        _factory = valueFactory;
    }

    public bool IsValueCreated => Find() != null;

    [MaybeNull]
    public T Value
    {
        get => (Find() ?? Add(_factory == null ? default : _factory())).Value;
        set => (Find() ?? Add(value)).Value = value;
    }

    public IList<T> Values
    {
        get
        {
            ObjectDisposedException.ThrowIf(_isDisposed, this);
            lock (_gate)
            {
                return _tracked?.ConvertAll(cell => cell.Value)
                    ?? throw new InvalidOperationException("The variable does not track its values.");
            }
        }
    }

    public void Dispose() => Dispose(true);

    public override string? ToString() => Value.ToString();

    protected virtual void Dispose(bool disposing) => (_isDisposed, _cells) = (true, []);

    private Cell Find()
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        (Cell[] cells, int slot) = (_cells, Thread.Slot);
        return slot < cells.Length && cells[slot] is { } cell && cell.Owner == Thread.CurrentThread ? cell : null;
    }

    private Cell Add(T value)
    {
        if (Find() != null)
            throw new InvalidOperationException("The factory asked for the value that it is making.");
        var cell = new Cell { Value = value };
        lock (_gate)
        {
            if (Thread.Slot >= _cells.Length)
                Array.Resize(ref _cells, Growth.Next(_cells.Length, Thread.Slot + 1));
            _tracked?.Insert(0, cell);
            return _cells[Thread.Slot] = cell;
        }
    }

    private sealed class Cell
    {
        public readonly Thread Owner = Thread.CurrentThread;
        public T Value;
    }
}
