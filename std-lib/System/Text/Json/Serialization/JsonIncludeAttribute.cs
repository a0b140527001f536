namespace System.Text.Json.Serialization;

/// <summary>Serialises a field, or a member that is not public.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field)]
public sealed class JsonIncludeAttribute : JsonAttribute
{
}
