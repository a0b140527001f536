using System.Reflection;

namespace System.Text.Json.Serialization;

/// <summary>Chooses the converter of a type or a member.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum | AttributeTargets.Interface
    | AttributeTargets.Property
    | AttributeTargets.Field)]
public class JsonConverterAttribute : JsonAttribute
{
    public JsonConverterAttribute(Type converterType)
    {
        ConverterType = converterType;
    }

    public Type ConverterType { get; }

    internal static JsonConverter On(MemberInfo member) =>
        member.GetCustomAttribute<JsonConverterAttribute>(false)?.ConverterType is Type type
            ? (JsonConverter)Activator.CreateInstance(type)
            : null;
}
