namespace System.Threading.Tasks;

/// <summary>Something to do when a task completes.</summary>
internal interface ITaskContinuation
{
    /// <summary>
    /// Whether this resumes an <c>await</c>. Only one of those runs on the completing thread, lest it hold up the rest.
    /// </summary>
    bool IsAwait { get; }

    /// <summary>Unless <paramref name="mayInline"/>, no code of the program's may run on this thread.</summary>
    void OnCompleted(bool mayInline);
}
