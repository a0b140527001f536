namespace System.Runtime.Serialization;

/// <summary>Marks a member that a serializer writes.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field, Inherited = false)]
public sealed class DataMemberAttribute : Attribute
{
    public string? Name { get; set; }

    public int Order { get; set; } = -1;

    public bool IsRequired { get; set; }

    public bool EmitDefaultValue { get; set; } = true;
}
