namespace System.Text.Json.Serialization;

/// <summary>Gives a member its name in JSON.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field)]
public sealed class JsonPropertyNameAttribute : JsonAttribute
{
    public JsonPropertyNameAttribute(string name)
    {
        Name = name;
    }

    public string Name { get; }
}
