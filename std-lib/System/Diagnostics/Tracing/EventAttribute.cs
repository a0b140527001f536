namespace System.Diagnostics.Tracing;

/// <summary>Describes the event that a method writes.</summary>
[AttributeUsage(AttributeTargets.Method)]
public sealed class EventAttribute(int eventId) : Attribute
{
    public int EventId => eventId;

    public EventLevel Level { get; set; } = EventLevel.Informational;

    public EventKeywords Keywords { get; set; }

    public string? Message { get; set; }

    public byte Version { get; set; }
}
