namespace System.Threading;

/// <summary>A timer whose schedule can change.</summary>
public interface ITimer : IDisposable, IAsyncDisposable
{
    bool Change(TimeSpan dueTime, TimeSpan period);
}
