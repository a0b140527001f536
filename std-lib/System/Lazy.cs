using System.Threading;

namespace System;

/// <summary>A value that is made when it is first asked for.</summary>
public class Lazy<T>
{
    private Func<T> _factory;
    private T _value;
    private Exception _failure;
    private readonly bool _remembersFailure;
    private volatile bool _isCreated;

    public Lazy() : this(true)
    {
    }

    public Lazy(bool isThreadSafe) : this(Activator.CreateInstance<T>, LazyThreadSafetyMode.PublicationOnly)
    {
    }

    public Lazy(T value)
    {
        _value = value;
        _isCreated = true;
    }

    public Lazy(Func<T> valueFactory) : this(valueFactory, true)
    {
    }

    public Lazy(Func<T> valueFactory, bool isThreadSafe)
        : this(valueFactory, LazyThreadSafetyMode.ExecutionAndPublication)
    {
    }

    public Lazy(Func<T> valueFactory, LazyThreadSafetyMode mode)
    {
        Require.NotNull(valueFactory, nameof(valueFactory));
        _factory = valueFactory;
        _remembersFailure = mode != LazyThreadSafetyMode.PublicationOnly;
    }

    public bool IsValueCreated => _isCreated;

    public T Value => _isCreated ? _value : Create();

    public override string ToString() => _isCreated ? _value.ToString() : "The value has not been created.";

    private T Create()
    {
        Func<T> factory = Interlocked.Exchange(ref _factory, null)
            ?? throw _failure ?? new InvalidOperationException("The factory asked for the value that it is making.");
        try
        {
            _value = factory();
        }
        catch (Exception failure)
        {
            _failure = failure;
            _factory = _remembersFailure ? null : factory;
            throw;
        }

        _isCreated = true;
        return _value;
    }
}
