using System.Threading;
using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

/// <summary>Awaiting this gives up the thread, and goes to the back of the queue.</summary>
public readonly struct YieldAwaitable
{
    public YieldAwaiter GetAwaiter() => default;

    /// <summary>Its awaiter.</summary>
    public readonly struct YieldAwaiter : ICriticalNotifyCompletion
    {
        public bool IsCompleted => false;

        public void GetResult()
        {
        }

        public void OnCompleted(Action continuation) =>
            Queue(Resumption.For(continuation, keepsPlace: true, flowsContext: true));

        public void UnsafeOnCompleted(Action continuation) =>
            Queue(Resumption.For(continuation, keepsPlace: true, flowsContext: false));

        private static void Queue(ITaskContinuation resumption)
        {
            if (Resumption.CurrentPlace == null)
                Workers.Enqueue((IThreadPoolWorkItem)resumption, false);
            else
                resumption.OnCompleted(mayInline: false);
        }
    }
}
