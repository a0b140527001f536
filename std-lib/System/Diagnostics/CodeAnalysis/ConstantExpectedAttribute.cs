namespace System.Diagnostics.CodeAnalysis;

/// <summary>Asks callers to pass a constant.</summary>
[AttributeUsage(AttributeTargets.Parameter,
    Inherited = false)]
public sealed class ConstantExpectedAttribute : Attribute
{
    public object? Min { get; set; }

    public object? Max { get; set; }
}
