namespace System.Threading.Tasks;

/// <summary>A task was cancelled.</summary>
public class TaskCanceledException : OperationCanceledException
{
    private const string Text = "The task was cancelled.";

    public TaskCanceledException() : base(Text)
    {
    }

    public TaskCanceledException(string? message) : base(message)
    {
    }

    public TaskCanceledException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public TaskCanceledException(string? message, Exception? innerException, CancellationToken token)
        : base(message, innerException, token)
    {
    }

    public TaskCanceledException(Task? task) : base(Text, task == null ? default : task.Token) => Task = task;

    public Task? Task { get; }
}
