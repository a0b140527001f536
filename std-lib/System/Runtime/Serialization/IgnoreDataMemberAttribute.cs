namespace System.Runtime.Serialization;

/// <summary>Marks a member that a serializer leaves out.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field,
    Inherited = false)]
public sealed class IgnoreDataMemberAttribute : Attribute;
