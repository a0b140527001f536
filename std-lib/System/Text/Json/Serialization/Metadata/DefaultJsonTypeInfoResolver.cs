namespace System.Text.Json.Serialization.Metadata;

/// <summary>Resolves every type, by reflection.</summary>
public class DefaultJsonTypeInfoResolver : IJsonTypeInfoResolver
{
    public virtual JsonTypeInfo GetTypeInfo(Type type, JsonSerializerOptions options)
    {
        Require.NotNull(type, nameof(type));
        Require.NotNull(options, nameof(options));
        return JsonTypeInfo.CreateJsonTypeInfo(type, options);
    }
}
