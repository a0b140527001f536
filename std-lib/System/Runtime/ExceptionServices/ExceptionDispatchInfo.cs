namespace System.Runtime.ExceptionServices;

/// <summary>Keeps an exception so that it can be thrown again without losing its stack trace.</summary>
public sealed class ExceptionDispatchInfo
{
    private readonly string _trace;

    private ExceptionDispatchInfo(Exception source)
    {
        SourceException = source;
        _trace = source.StackTrace;
    }

    public Exception SourceException { get; }

    public static ExceptionDispatchInfo Capture(Exception source)
    {
        Require.NotNull(source, nameof(source));
        return new ExceptionDispatchInfo(source);
    }

    public static void Throw(Exception source) => Capture(source).Throw();

    public void Throw()
    {
        SourceException.EarlierTrace = _trace == null
            ? null
            : _trace + "\n--- End of stack trace from previous location ---\n";
        throw SourceException;
    }
}
