namespace System.IO.Pipelines;

/// <summary>Whether the far end of a pipe wants more.</summary>
public struct FlushResult(bool isCanceled, bool isCompleted)
{
    public bool IsCanceled => isCanceled;

    public bool IsCompleted => isCompleted;
}
