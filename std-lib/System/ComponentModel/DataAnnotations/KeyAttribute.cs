namespace System.ComponentModel.DataAnnotations;

/// <summary>Marks the member that identifies an object.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field)]
public sealed class KeyAttribute : Attribute;
