namespace System.Threading.Tasks.Sources;

/// <summary>An operation that a <see cref="ValueTask{TResult}"/> can stand for.</summary>
public interface IValueTaskSource<out TResult>
{
    ValueTaskSourceStatus GetStatus(short token);

    void OnCompleted(Action<object?> continuation, object? state, short token, ValueTaskSourceOnCompletedFlags flags);

    TResult GetResult(short token);
}
