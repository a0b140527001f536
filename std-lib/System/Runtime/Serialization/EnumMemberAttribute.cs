namespace System.Runtime.Serialization;

/// <summary>Gives a member of an enum its serialized name.</summary>
[AttributeUsage(AttributeTargets.Field,
    Inherited = false)]
public sealed class EnumMemberAttribute : Attribute
{
    public string? Value { get; set; }
}
