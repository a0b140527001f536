namespace System.Runtime.CompilerServices;

/// <summary>An awaiter that can leave it to the caller to carry the execution context over.</summary>
public interface ICriticalNotifyCompletion : INotifyCompletion
{
    void UnsafeOnCompleted(Action continuation);
}
