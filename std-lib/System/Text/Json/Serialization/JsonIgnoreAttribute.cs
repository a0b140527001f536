namespace System.Text.Json.Serialization;

/// <summary>Leaves a member out of JSON.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field)]
public sealed class JsonIgnoreAttribute : JsonAttribute
{
    public JsonIgnoreCondition Condition { get; set; } = JsonIgnoreCondition.Always;
}
