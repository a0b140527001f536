using System.Runtime.ExceptionServices;
using System.Threading;

namespace System;

/// <summary>A value that is made when it is first asked for.</summary>
public class Lazy<T>
{
    private Func<T> _factory;
    private T _value;
    private ExceptionDispatchInfo _failure;
    private readonly LazyThreadSafetyMode _mode;
    private readonly bool _constructsDefault;
    private readonly object _gate = new();
    private volatile bool _isCreated;

    public Lazy() : this(true)
    {
    }

    public Lazy(bool isThreadSafe) : this(Activator.CreateInstance<T>, isThreadSafe) => _constructsDefault = true;

    public Lazy(LazyThreadSafetyMode mode) : this(Activator.CreateInstance<T>, mode) => _constructsDefault = true;

    public Lazy(T value)
    {
        _value = value;
        _isCreated = true;
    }

    public Lazy(Func<T> valueFactory) : this(valueFactory, true)
    {
    }

    public Lazy(Func<T> valueFactory, bool isThreadSafe)
        : this(valueFactory, isThreadSafe ? LazyThreadSafetyMode.ExecutionAndPublication : LazyThreadSafetyMode.None)
    {
    }

    public Lazy(Func<T> valueFactory, LazyThreadSafetyMode mode)
    {
        Require.NotNull(valueFactory, nameof(valueFactory));
        _factory = valueFactory;
        _mode = mode;
    }

    public bool IsValueCreated => _isCreated;

    public T Value => _isCreated ? _value : Create();

    public override string? ToString() => _isCreated ? _value.ToString() : "The value has not been created.";

    private T Create()
    {
        if (_mode == LazyThreadSafetyMode.None)
            return CreateOnce();
        if (_mode == LazyThreadSafetyMode.ExecutionAndPublication)
        {
            lock (_gate)
                return CreateOnce();
        }

        T candidate = _factory();
        lock (_gate)
            return _isCreated ? _value : Publish(candidate);
    }

    private T CreateOnce()
    {
        if (_isCreated)
            return _value;

        _failure?.Throw();
        Func<T> factory = _factory
            ?? throw new InvalidOperationException("The factory asked for the value that it is making.");
        _factory = null;
        try
        {
            return Publish(factory());
        }
        catch (Exception failure)
        {
            // Only a factory that the program supplied has its failure remembered.
            if (_constructsDefault)
                _factory = factory;
            else
                _failure = ExceptionDispatchInfo.Capture(failure);
            throw;
        }
    }

    private T Publish(T value)
    {
        _value = value;
        _isCreated = true;
        return value;
    }
}
