namespace System.Text.Json.Serialization;

/// <summary>Makes reading fail if a member is missing.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field)]
public sealed class JsonRequiredAttribute : JsonAttribute
{
}
