using System.Reflection;

namespace System.Diagnostics.Tracing;

/// <summary>Writes events for listeners. There are none here, so a source is never enabled.</summary>
public class EventSource : IDisposable
{
    protected EventSource() : this(EventSourceSettings.EtwManifestEventFormat)
    {
    }

    protected EventSource(EventSourceSettings settings) =>
        (Name, Settings) = (GetType().GetCustomAttribute<EventSourceAttribute>()?.Name ?? GetType().Name, settings);

    public string Name { get; }

    public EventSourceSettings Settings { get; }

    public bool IsEnabled() => false;

    public bool IsEnabled(EventLevel level, EventKeywords keywords) => false;

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
    }

    protected virtual void OnEventCommand(EventCommandEventArgs command)
    {
    }

    protected void WriteEvent(int eventId, params object?[] args)
    {
    }
}
