namespace System.Threading;

/// <summary>Describes a change to an <see cref="AsyncLocal{T}"/>.</summary>
public readonly struct AsyncLocalValueChangedArgs<T>
{
    internal AsyncLocalValueChangedArgs(T previous, T current, bool isContextSwitch)
    {
        PreviousValue = previous;
        CurrentValue = current;
        ThreadContextChanged = isContextSwitch;
    }

    public T? PreviousValue { get; }

    public T? CurrentValue { get; }

    public bool ThreadContextChanged { get; }
}
