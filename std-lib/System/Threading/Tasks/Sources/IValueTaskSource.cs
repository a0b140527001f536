namespace System.Threading.Tasks.Sources;

/// <summary>An operation that a <see cref="ValueTask"/> can stand for.</summary>
public interface IValueTaskSource
{
    ValueTaskSourceStatus GetStatus(short token);

    void OnCompleted(Action<object?> continuation, object? state, short token, ValueTaskSourceOnCompletedFlags flags);

    void GetResult(short token);
}
