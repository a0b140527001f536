using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

/// <summary>A task that has a result, with options for awaiting it.</summary>
public readonly struct ConfiguredTaskAwaitable<TResult>
{
    private readonly ConfiguredTaskAwaiter _awaiter;

    internal ConfiguredTaskAwaitable(Task<TResult> task, ConfigureAwaitOptions options) =>
        _awaiter = new(task, options);

    public ConfiguredTaskAwaiter GetAwaiter() => _awaiter;

    /// <summary>Its awaiter.</summary>
    [Diagnostics.StackTraceHidden]
    public readonly struct ConfiguredTaskAwaiter : ICriticalNotifyCompletion
    {
        private readonly Task<TResult> _task;
        private readonly ConfigureAwaitOptions _options;

        internal ConfiguredTaskAwaiter(Task<TResult> task, ConfigureAwaitOptions options)
        {
            _task = task;
            _options = options;
        }

        public bool IsCompleted => _task.IsCompleted && (_options & ConfigureAwaitOptions.ForceYielding) == 0;

        private bool KeepsPlace => (_options & ConfigureAwaitOptions.ContinueOnCapturedContext) != 0;

        public TResult GetResult() => _task.AwaitedResult();

        public void OnCompleted(Action continuation) =>
            Resumption.Await(_task, continuation, KeepsPlace, flowsContext: true);

        public void UnsafeOnCompleted(Action continuation) =>
            Resumption.Await(_task, continuation, KeepsPlace, flowsContext: false);
    }
}
