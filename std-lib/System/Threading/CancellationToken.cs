namespace System.Threading;

/// <summary>Tells an operation that it is no longer wanted.</summary>
public readonly struct CancellationToken : IEquatable<CancellationToken>
{
    private readonly CancellationTokenSource _source;

    public CancellationToken(bool canceled) => _source = canceled ? CancellationTokenSource.Canceled : null;

    internal CancellationToken(CancellationTokenSource source) => _source = source;

    public static CancellationToken None => default;

    public bool IsCancellationRequested => _source != null && _source.IsCancellationRequested;

    public bool CanBeCanceled => _source != null;

    public WaitHandle WaitHandle => (_source ?? new CancellationTokenSource()).WaitHandle;

    public void ThrowIfCancellationRequested()
    {
        if (IsCancellationRequested)
            throw new OperationCanceledException(this);
    }

    public CancellationTokenRegistration Register(Action callback) => Register(callback, false);

    public CancellationTokenRegistration Register(Action callback, bool useSynchronizationContext)
    {
        Require.NotNull(callback, nameof(callback));
        return Register(static action => ((Action)action)(), callback, useSynchronizationContext);
    }

    public CancellationTokenRegistration Register(Action<object?> callback, object? state) =>
        Register(callback, state, false);

    public CancellationTokenRegistration Register(Action<object?, CancellationToken> callback, object? state) =>
        Register(Bind(callback), state);

    public CancellationTokenRegistration Register(
        Action<object?> callback, object? state, bool useSynchronizationContext)
    {
        Require.NotNull(callback, nameof(callback));
        ExecutionContext execution = ExecutionContext.Capture();
        SynchronizationContext synchronization = useSynchronizationContext ? SynchronizationContext.Current : null;
        void Run(object argument)
        {
            using var scope = new ExecutionContext.Scope(execution);
            callback(argument);
        }

        return UnsafeRegister(
            synchronization == null ? Run : (Action<object>)(argument => synchronization.Send(Run, argument)), state);
    }

    public CancellationTokenRegistration UnsafeRegister(Action<object?, CancellationToken> callback, object? state) =>
        UnsafeRegister(Bind(callback), state);

    public CancellationTokenRegistration UnsafeRegister(Action<object?> callback, object? state)
    {
        Require.NotNull(callback, nameof(callback));
        return _source == null ? default : _source.Register(callback, state);
    }

    public bool Equals(CancellationToken other) => _source == other._source;

    public override bool Equals([NotNullWhen(true)] object? other) => other is CancellationToken token && Equals(token);

    public override int GetHashCode() => RuntimeHelpers.GetHashCode(_source);

    public static bool operator ==(CancellationToken left, CancellationToken right) => left.Equals(right);

    public static bool operator !=(CancellationToken left, CancellationToken right) => !left.Equals(right);

    private Action<object> Bind(Action<object, CancellationToken> callback)
    {
        Require.NotNull(callback, nameof(callback));
        CancellationToken token = this;
        return state => callback(state, token);
    }
}
