namespace System.Runtime.CompilerServices;

/// <summary>An awaiter: it can call back when its operation completes.</summary>
public interface INotifyCompletion
{
    void OnCompleted(Action continuation);
}
