using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

/// <summary>A value task, with a choice of where awaiting it resumes.</summary>
public readonly struct ConfiguredValueTaskAwaitable
{
    private readonly ConfiguredValueTaskAwaiter _awaiter;

    internal ConfiguredValueTaskAwaitable(ValueTask task, bool keepsPlace) => _awaiter = new(task, keepsPlace);

    public ConfiguredValueTaskAwaiter GetAwaiter() => _awaiter;

    /// <summary>Its awaiter.</summary>
    [Diagnostics.StackTraceHidden]
    public readonly struct ConfiguredValueTaskAwaiter : ICriticalNotifyCompletion
    {
        private readonly ValueTask _task;
        private readonly bool _keepsPlace;

        internal ConfiguredValueTaskAwaiter(ValueTask task, bool keepsPlace)
        {
            _task = task;
            _keepsPlace = keepsPlace;
        }

        public bool IsCompleted => _task.IsCompleted;

        public void GetResult() => _task.EndAwait();

        public void OnCompleted(Action continuation) =>
            _task.OnCompleted(continuation, _keepsPlace, flowsContext: true);

        public void UnsafeOnCompleted(Action continuation) =>
            _task.OnCompleted(continuation, _keepsPlace, flowsContext: false);
    }
}
