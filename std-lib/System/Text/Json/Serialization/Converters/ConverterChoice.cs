using System.Linq;
using System.Reflection;
using System.Text.Json.Nodes;

namespace System.Text.Json.Serialization;

/// <summary>Finds the converter of a type.</summary>
internal static class ConverterChoice
{
    public static JsonConverter For(Type type, JsonSerializerOptions options) =>
        Adapt(
            options.Converters.FirstOrDefault(candidate => candidate.CanConvert(type))
                ?? JsonConverterAttribute.On(type, type), type, options) ?? Scalar(type) ?? Composite(type, options);

    /// <summary>A converter of exactly this type, from one that the program chose; or null from null.</summary>
    public static JsonConverter Adapt(JsonConverter chosen, Type type, JsonSerializerOptions options)
    {
        if (chosen == null)
            return null;
        if (!chosen.CanConvert(type))
            return Nullable.GetUnderlyingType(type) is { } underlying
                ? Make(typeof(NullableConverter<>), [underlying], Adapt(chosen, underlying, options))
                : throw new InvalidOperationException($"The converter {chosen.GetType()} does not convert {type}.");
        if (chosen is JsonConverterFactory factory)
            chosen = factory.CreateConverter(type, options);

        return chosen.Type == type ? chosen : Make(typeof(CastingConverter<,>), [type, chosen.Type], chosen);
    }

    public static JsonConverter Make(Type definition, Type[] typeArguments, params object[] arguments) =>
        (JsonConverter)Activator.CreateOwn(definition.MakeGenericType(typeArguments), arguments);

    /// <summary>The built-in converter of a type that JSON writes as one token, or null.</summary>
    public static JsonConverter Scalar(Type type) =>
        type.IsEnum ? Make(typeof(EnumConverter<>), [type], false, null, true) : Type.GetTypeCode(type) switch
    {
        TypeCode.String => new StringConverter(),
        TypeCode.Boolean => new BooleanConverter(),
        TypeCode.Int32 => new NumberConverter<int>(),
        TypeCode.Double => new NumberConverter<double>(),
        >= TypeCode.SByte and <= TypeCode.Decimal => Make(typeof(NumberConverter<>), [type]),
        _ when type == typeof(Half) || type == typeof(Int128) || type == typeof(UInt128) =>
            Make(typeof(NumberConverter<>), [type]),
        _ => TextConverters.For(type),
    };

    private static JsonConverter Composite(Type type, JsonSerializerOptions options)
    {
        if (Nullable.GetUnderlyingType(type) is { } underlying)
            return Make(typeof(NullableConverter<>), [underlying], options.GetConverter(underlying));
        if (type == typeof(object) || type == typeof(JsonElement) || type == typeof(JsonDocument)
            || type.IsAssignableTo(typeof(JsonNode)))
            return Make(typeof(UntypedConverter<>), [type]);
        if (type.IsAssignableTo(typeof(MemberInfo)) || type.IsAssignableTo(typeof(Delegate))
            || type.IsVariableBoundArray || type.IsPrimitive)
            return Make(typeof(RefusingConverter<>), [type]);
        if (type.IsValueType
            && (ArgumentsOf(type, typeof(Memory<>)) ?? ArgumentsOf(type, typeof(ReadOnlyMemory<>))) is [Type element])
            return Make(typeof(MemoryConverter<,>), [type, element], options.GetConverter(element.MakeArrayType()));
        if (ArgumentsOf(type, typeof(IAsyncEnumerable<>)) is [Type item])
            return Make(typeof(AsyncSequenceConverter<,>), [type, item]);
        if ((ArgumentsOf(type, typeof(IDictionary<,>))
            ?? ArgumentsOf(type, typeof(IReadOnlyDictionary<,>))) is [Type key, Type value])
            return Make(typeof(DictionaryConverter<,,>), [type, key, value]);
        if (type.IsAssignableTo(typeof(IDictionary)))
            return Make(typeof(DictionaryConverter<,,>), [type, typeof(object), typeof(object)]);

        return type.IsAssignableTo(typeof(IEnumerable))
            ? Make(typeof(SequenceConverter<,>), [type, ArgumentsOf(type, typeof(IEnumerable<>))?[0] ?? typeof(object)])
            : Make(typeof(ObjectConverter<>), [type]);
    }

    private static Type[] ArgumentsOf(Type type, Type definition) =>
        type.GetInterfaces().Prepend(type)
            .FirstOrDefault(face =>
                face.IsGenericType && face.GetGenericTypeDefinition() == definition)?.GetGenericArguments();
}
