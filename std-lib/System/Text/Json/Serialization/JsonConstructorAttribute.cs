namespace System.Text.Json.Serialization;

/// <summary>Chooses the constructor that reading uses.</summary>
[AttributeUsage(AttributeTargets.Constructor)]
public sealed class JsonConstructorAttribute : JsonAttribute
{
}
