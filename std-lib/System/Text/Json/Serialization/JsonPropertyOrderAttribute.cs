namespace System.Text.Json.Serialization;

/// <summary>Moves a member forward or back in JSON.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field)]
public sealed class JsonPropertyOrderAttribute : JsonAttribute
{
    public JsonPropertyOrderAttribute(int order)
    {
        Order = order;
    }

    public int Order { get; }
}
