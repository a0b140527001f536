using System.Reflection;

namespace System.Text.Json.Serialization;

/// <summary>Chooses the converter of a type or a member.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum | AttributeTargets.Interface
    | AttributeTargets.Property | AttributeTargets.Field)]
public class JsonConverterAttribute : JsonAttribute
{
    public JsonConverterAttribute(Type converterType) => ConverterType = converterType;

    protected JsonConverterAttribute()
    {
    }

    public Type? ConverterType { get; }

    public virtual JsonConverter? CreateConverter(Type typeToConvert) => null;

    internal static JsonConverter On(MemberInfo member, Type type) =>
        member.GetCustomAttribute<JsonConverterAttribute>(false) is not { } chosen
            ? null
            : chosen.ConverterType == null
                ? chosen.CreateConverter(type)
                : (JsonConverter)Activator.CreateInstance(chosen.ConverterType);
}
