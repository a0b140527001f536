using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

/// <summary>A task, with options for awaiting it.</summary>
public readonly struct ConfiguredTaskAwaitable
{
    private readonly ConfiguredTaskAwaiter _awaiter;

    internal ConfiguredTaskAwaitable(Task task, ConfigureAwaitOptions options) => _awaiter = new(task, options);

    public ConfiguredTaskAwaiter GetAwaiter() => _awaiter;

    /// <summary>Its awaiter.</summary>
    [Diagnostics.StackTraceHidden]
    public readonly struct ConfiguredTaskAwaiter : ICriticalNotifyCompletion
    {
        private readonly Task _task;
        private readonly ConfigureAwaitOptions _options;

        internal ConfiguredTaskAwaiter(Task task, ConfigureAwaitOptions options)
        {
            _task = task;
            _options = options;
        }

        public bool IsCompleted => _task.IsCompleted && (_options & ConfigureAwaitOptions.ForceYielding) == 0;

        private bool KeepsPlace => (_options & ConfigureAwaitOptions.ContinueOnCapturedContext) != 0;

        public void GetResult()
        {
            if ((_options & ConfigureAwaitOptions.SuppressThrowing) != 0)
                _task.Block(default, default);
            else
                _task.EndAwait();
        }

        public void OnCompleted(Action continuation) =>
            Resumption.Await(_task, continuation, KeepsPlace, flowsContext: true);

        public void UnsafeOnCompleted(Action continuation) =>
            Resumption.Await(_task, continuation, KeepsPlace, flowsContext: false);
    }
}
