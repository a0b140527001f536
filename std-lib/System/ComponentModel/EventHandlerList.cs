namespace System.ComponentModel;

/// <summary>The handlers of many events, by key.</summary>
public sealed class EventHandlerList : IDisposable
{
    private readonly Dictionary<object, Delegate> _handlers = new(ReferenceEqualityComparer.Instance);

    public Delegate? this[object key]
    {
        get => _handlers.GetValueOrDefault(key);
        set => _handlers[key] = value;
    }

    public void AddHandler(object key, Delegate? value) => this[key] = Delegate.Combine(this[key], value);

    public void RemoveHandler(object key, Delegate? value) => this[key] = Delegate.Remove(this[key], value);

    public void AddHandlers(EventHandlerList listToAddFrom)
    {
        foreach ((object key, Delegate handler) in listToAddFrom._handlers)
            AddHandler(key, handler);
    }

    public void Dispose() => _handlers.Clear();
}
