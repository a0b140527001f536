using System.Linq;

namespace System.Reflection;

/// <summary>Reads the nullable annotations that a compiler has left on members.</summary>
public sealed class NullabilityInfoContext
{
    public NullabilityInfo Create(EventInfo eventInfo) =>
        Read(eventInfo.EventHandlerType, eventInfo.CustomAttributes, eventInfo.DeclaringType);

    public NullabilityInfo Create(FieldInfo fieldInfo) =>
        Read(fieldInfo.FieldType, fieldInfo.CustomAttributes, fieldInfo.DeclaringType);

    public NullabilityInfo Create(ParameterInfo parameterInfo) =>
        Read(parameterInfo.ParameterType, parameterInfo.CustomAttributes, parameterInfo.Member);

    public NullabilityInfo Create(PropertyInfo propertyInfo)
    {
        NullabilityInfo info =
            Read(propertyInfo.PropertyType, propertyInfo.CustomAttributes, propertyInfo.DeclaringType);
        info.ReadState =
            propertyInfo.GetMethod is { } getter ? Create(getter.ReturnParameter).ReadState : NullabilityState.Unknown;
        info.WriteState =
            propertyInfo.SetMethod is { } setter ? Create(setter.Parameters[^1]).WriteState : NullabilityState.Unknown;
        return info;
    }

    private static NullabilityInfo Read(Type type, IEnumerable<CustomAttributeData> attributes, MemberInfo scope)
    {
        Queue<byte> flags = FlagsOf(attributes, nameof(NullableAttribute));
        for (; flags == null && scope != null; scope = scope.DeclaringType)
            flags = FlagsOf(scope.CustomAttributes, nameof(NullableContextAttribute));

        NullabilityInfo info = Describe(type.IsByRef ? type.GetElementType() : type, flags ?? new([0]));

        bool Has(string name) => attributes.Any(attribute => attribute.AttributeType.Name == name);

        if (type.IsValueType && Nullable.GetUnderlyingType(type) == null)
            return info;

        if (Has(nameof(NotNullAttribute)))
            info.ReadState = NullabilityState.NotNull;
        else if (Has(nameof(MaybeNullAttribute)) || Has(nameof(MaybeNullWhenAttribute)))
            info.ReadState = NullabilityState.Nullable;

        if (Has(nameof(DisallowNullAttribute)))
            info.WriteState = NullabilityState.NotNull;
        else if (Has(nameof(AllowNullAttribute)))
            info.WriteState = NullabilityState.Nullable;

        return info;
    }

    private static Queue<byte> FlagsOf(IEnumerable<CustomAttributeData> attributes, string name) =>
        attributes.FirstOrDefault(attribute =>
            attribute.AttributeType.Name == name)?.ConstructorArguments[0].Value switch
    {
        byte single => new([single]),
        IEnumerable<CustomAttributeTypedArgument> several => new(several.Select(flag => (byte)flag.Value)),
        _ => null,
    };

    // The flags are in preorder, and the last serves for all that follow. A struct has one only if it is generic.
    private static NullabilityInfo Describe(Type type, Queue<byte> flags)
    {
        Type plain = Nullable.GetUnderlyingType(type) ?? type;
        bool takesFlag = !plain.IsValueType || plain.IsGenericType;
        var state = (NullabilityState)(takesFlag && flags.Count > 1 ? flags.Dequeue() : flags.Peek());
        if (type.IsValueType)
            state = plain == type ? NullabilityState.NotNull : NullabilityState.Nullable;

        return new(
            type, state, type.IsArray ? Describe(type.GetElementType(), flags) : null,
            Array.ConvertAll(plain.GenericTypeArguments, argument => Describe(argument, flags)));
    }
}
