using System.Threading;

namespace System;

/// <summary>An operation was cancelled before it finished.</summary>
public class OperationCanceledException : SystemException
{
    public OperationCanceledException() : this(default(CancellationToken))
    {
    }

    public OperationCanceledException(string? message) : base(message)
    {
    }

    public OperationCanceledException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public OperationCanceledException(CancellationToken token) : this("The operation was cancelled.", token)
    {
    }

    public OperationCanceledException(string? message, CancellationToken token) : this(message, null, token)
    {
    }

    public OperationCanceledException(string? message, Exception? innerException, CancellationToken token)
        : base(message, innerException) =>
        CancellationToken = token;

    public CancellationToken CancellationToken { get; }
}
