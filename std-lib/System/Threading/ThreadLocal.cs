namespace System.Threading;

/// <summary>A variable of which each thread has its own.</summary>
public class ThreadLocal<T> : IDisposable
{
    // A thread's value lasts for as long as both the thread and the variable do.
    [ThreadStatic]
    private static ConditionalWeakTable<ThreadLocal<T>, Cell> t_cells;

    private readonly Func<T> _factory;
    private readonly List<Cell> _tracked;
    private bool _isDisposed;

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
            lock (_tracked ?? throw new InvalidOperationException("The variable does not track its values."))
                return _tracked.ConvertAll(cell => cell.Value);
        }
    }

    public void Dispose() => Dispose(true);

    public override string? ToString() => Value.ToString();

    protected virtual void Dispose(bool disposing) => _isDisposed = true;

    private Cell Find()
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        (t_cells ??= new ConditionalWeakTable<ThreadLocal<T>, Cell>()).TryGetValue(this, out Cell cell);
        return cell;
    }

    private Cell Add(T value)
    {
        var cell = new Cell { Value = value };
        if (!t_cells.TryAdd(this, cell))
            throw new InvalidOperationException("The factory asked for the value that it is making.");
        if (_tracked != null)
        {
            lock (_tracked)
                _tracked.Insert(0, cell);
        }

        return cell;
    }

    private sealed class Cell
    {
        public T Value;
    }
}
