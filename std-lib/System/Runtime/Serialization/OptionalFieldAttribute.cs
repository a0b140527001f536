namespace System.Runtime.Serialization;

/// <summary>Marks a field that older serialised data lacks.</summary>
[AttributeUsage(AttributeTargets.Field, Inherited = false)]
public sealed class OptionalFieldAttribute : Attribute
{
    public int VersionAdded { get; set; } = 1;
}
