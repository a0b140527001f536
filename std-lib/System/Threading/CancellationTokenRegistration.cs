using System.Threading.Tasks;

namespace System.Threading;

/// <summary>A callback's place on a token, by which it can be taken off again.</summary>
public readonly struct CancellationTokenRegistration
    : IEquatable<CancellationTokenRegistration>, IDisposable, IAsyncDisposable
{
    private readonly CancellationTokenSource _source;
    private readonly LinkedListNode<KeyValuePair<Action<object>, object>> _node;

    internal CancellationTokenRegistration(
        CancellationTokenSource source, LinkedListNode<KeyValuePair<Action<object>, object>> node)
    {
        _source = source;
        _node = node;
    }

    public CancellationToken Token => new(_source);

    public bool Unregister() => _source != null && _source.Unregister(_node, false);

    /// <summary>Also waits for the callback, if another thread is running it.</summary>
    public void Dispose() => _source?.Unregister(_node, true);

    public ValueTask DisposeAsync()
    {
        Dispose();
        return default;
    }

    public bool Equals(CancellationTokenRegistration other) => _node == other._node;

    public override bool Equals([NotNullWhen(true)] object? obj) =>
        obj is CancellationTokenRegistration other && Equals(other);

    public override int GetHashCode() => RuntimeHelpers.GetHashCode(_node);

    public static bool operator ==(CancellationTokenRegistration left, CancellationTokenRegistration right) =>
        left.Equals(right);

    public static bool operator !=(CancellationTokenRegistration left, CancellationTokenRegistration right) =>
        !left.Equals(right);
}
