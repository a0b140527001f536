namespace System.Text.Json.Serialization.Metadata;

/// <summary>One type, with the options under which it is serialized.</summary>
public sealed class JsonTypeInfo<T> : JsonTypeInfo
{
    internal JsonTypeInfo(JsonSerializerOptions options) : base(typeof(T), options)
    {
    }
}
