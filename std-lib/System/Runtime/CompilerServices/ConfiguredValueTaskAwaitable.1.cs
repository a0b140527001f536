using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

/// <summary>A value task that has a result, with a choice of where awaiting it resumes.</summary>
public readonly struct ConfiguredValueTaskAwaitable<TResult>
{
    private readonly ConfiguredValueTaskAwaiter _awaiter;

    internal ConfiguredValueTaskAwaitable(ValueTask<TResult> task, bool keepsPlace) => _awaiter = new(task, keepsPlace);

    public ConfiguredValueTaskAwaiter GetAwaiter() => _awaiter;

    /// <summary>Its awaiter.</summary>
    [Diagnostics.StackTraceHidden]
    public readonly struct ConfiguredValueTaskAwaiter : ICriticalNotifyCompletion
    {
        private readonly ValueTask<TResult> _task;
        private readonly bool _keepsPlace;

        internal ConfiguredValueTaskAwaiter(ValueTask<TResult> task, bool keepsPlace)
        {
            _task = task;
            _keepsPlace = keepsPlace;
        }

        public bool IsCompleted => _task.IsCompleted;

        public TResult GetResult() => _task.Result;

        public void OnCompleted(Action continuation) =>
            _task.OnCompleted(continuation, _keepsPlace, flowsContext: true);

        public void UnsafeOnCompleted(Action continuation) =>
            _task.OnCompleted(continuation, _keepsPlace, flowsContext: false);
    }
}
