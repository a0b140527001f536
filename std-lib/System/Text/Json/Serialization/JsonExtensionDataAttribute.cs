namespace System.Text.Json.Serialization;

/// <summary>Marks the dictionary that holds the properties which match no member.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field)]
public sealed class JsonExtensionDataAttribute : JsonAttribute;
