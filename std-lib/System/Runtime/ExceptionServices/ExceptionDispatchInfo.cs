namespace System.Runtime.ExceptionServices;

/// <summary>Keeps an exception so that it can be thrown again without losing its stack trace.</summary>
public sealed class ExceptionDispatchInfo
{
    private readonly object _trace;

    private ExceptionDispatchInfo(Exception source)
    {
        SourceException = source;
        _trace = source._trace;
    }

    public Exception SourceException { get; }

    public static ExceptionDispatchInfo Capture(Exception source)
    {
        Require.NotNull(source, nameof(source));
        return new ExceptionDispatchInfo(source);
    }

    [DoesNotReturn]
    [Diagnostics.StackTraceHidden]
    public static void Throw(Exception source) => Capture(source).Throw();

    /// <summary>In a stack trace, this method's frame is shown as the line that separates the two throws.</summary>
    [DoesNotReturn]
    public void Throw()
    {
        SourceException._trace = _trace;
        ThrowExtendingTrace(SourceException);
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void ThrowExtendingTrace(Exception exception);
}
