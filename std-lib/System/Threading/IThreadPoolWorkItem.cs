namespace System.Threading;

/// <summary>Work that the thread pool can run with no delegate.</summary>
public interface IThreadPoolWorkItem
{
    void Execute();
}
