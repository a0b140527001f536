namespace System.Diagnostics.Tracing;

/// <summary>Names a source of events.</summary>
[AttributeUsage(AttributeTargets.Class)]
public sealed class EventSourceAttribute : Attribute
{
    public string? Name { get; set; }

    public string? Guid { get; set; }
}
