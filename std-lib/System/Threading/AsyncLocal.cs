namespace System.Threading;

/// <summary>A variable whose value flows into the work that the current code starts, and never back out.</summary>
public sealed class AsyncLocal<T> : IAsyncLocal
{
    private readonly Action<AsyncLocalValueChangedArgs<T>> _handler;

    public AsyncLocal()
    {
    }

    public AsyncLocal(Action<AsyncLocalValueChangedArgs<T>>? valueChangedHandler) => _handler = valueChangedHandler;

    [MaybeNull]
    public T Value
    {
        get => Unbox(ExecutionContext.Get(this));
        set => ExecutionContext.Set(this, value);
    }

    void IAsyncLocal.OnChanged(object previous, object current, bool isContextSwitch) =>
        _handler?.Invoke(new AsyncLocalValueChangedArgs<T>(Unbox(previous), Unbox(current), isContextSwitch));

    private static T Unbox(object value) => value == null ? default : (T)value;
}
