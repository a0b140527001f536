namespace System.Diagnostics.Tracing;

/// <summary>Marks a method of a source of events that writes none.</summary>
[AttributeUsage(AttributeTargets.Method)]
public sealed class NonEventAttribute : Attribute;
