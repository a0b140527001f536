using System.Runtime.ExceptionServices;

namespace System.Threading.Tasks;

/// <summary>Reports the exceptions of a task that is collected before anyone has looked at them.</summary>
internal sealed class UnobservedFailure(List<ExceptionDispatchInfo> failures)
{
    public static event EventHandler<UnobservedTaskExceptionEventArgs> Found;

    ~UnobservedFailure() =>
        Found?.Invoke(null, new(new AggregateException(failures.ConvertAll(failure => failure.SourceException))));

    /// <summary>Null if nobody is listening, since a finalizer is costly.</summary>
    public static UnobservedFailure Watch(List<ExceptionDispatchInfo> failures) => Found == null ? null : new(failures);
}
