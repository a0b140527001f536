using System.Threading;

namespace System.Diagnostics;

/// <summary>An operation that is under way, by whose identifiers loggers relate their entries.</summary>
public class Activity(string operationName) : IDisposable
{
    private static readonly AsyncLocal<Activity> s_current = new();

    public static Activity? Current
    {
        get => s_current.Value;
        set => s_current.Value = value;
    }

    public string OperationName => operationName;

    public Activity? Parent { get; private set; }

    public ActivityTraceId TraceId { get; private set; }

    public ActivitySpanId SpanId { get; private set; }

    public DateTime StartTimeUtc { get; private set; }

    public TimeSpan Duration { get; private set; }

    public bool IsStopped { get; private set; }

    public ActivitySpanId ParentSpanId => Parent?.SpanId ?? default;

    public string? Id => SpanId == default ? null : $"00-{TraceId}-{SpanId}-00";

    public Activity Start()
    {
        if (SpanId != default)
            return this;
        (Parent, Current) = (Current, this);
        (TraceId, SpanId) = (Parent?.TraceId ?? ActivityTraceId.CreateRandom(), ActivitySpanId.CreateRandom());
        StartTimeUtc = DateTime.UtcNow;
        return this;
    }

    public void Stop()
    {
        if (SpanId != default && !IsStopped)
            (IsStopped, Duration, Current) = (true, DateTime.UtcNow - StartTimeUtc, Parent);
    }

    public void Dispose() => Stop();

    internal static string CheckedId(ReadOnlySpan<char> idData, int digits) =>
        idData.Length == digits && !idData.ContainsAnyExcept("0123456789abcdef") && idData.ContainsAnyExcept('0')
            ? idData.ToString()
            : throw new ArgumentOutOfRangeException(nameof(idData));
}
