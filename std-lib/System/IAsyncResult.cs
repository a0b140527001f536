namespace System;

/// <summary>The state of an operation begun with <c>BeginInvoke</c>.</summary>
public interface IAsyncResult
{
    object? AsyncState { get; }

    bool CompletedSynchronously { get; }

    bool IsCompleted { get; }

    Threading.WaitHandle AsyncWaitHandle { get; }
}
