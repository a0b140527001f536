namespace System.Reflection;

/// <summary>
/// A stored argument of an attribute. An enum is held as its number, and an array as a list of arguments.
/// </summary>
public readonly struct CustomAttributeTypedArgument
{
    public CustomAttributeTypedArgument(Type argumentType, object? value)
    {
        Require.NotNull(argumentType, nameof(argumentType));
        ArgumentType = argumentType;
        Value = value is Enum member ? Convert.ChangeType(member, member.GetTypeCode()) : value;
    }

    public Type ArgumentType { get; }

    public object? Value { get; }

    public override string ToString() => Format(isTypeKnown: false);

    /// <summary>The value that the attribute's constructor or member is given.</summary>
    internal object Create()
    {
        if (Value is not IList<CustomAttributeTypedArgument> elements)
            return Constants.As(Value, ArgumentType);
        Array array = Array.CreateInstance(ArgumentType.GetElementType(), elements.Count);
        for (int i = 0; i < elements.Count; i++)
            array.SetValue(elements[i].Create(), i);
        return array;
    }

    internal string Format(bool isTypeKnown)
    {
        string cast = isTypeKnown ? "" : "(" + (ArgumentType.IsEnum ? ArgumentType.FullName : ArgumentType.Name) + ")";
        switch (Value)
        {
            case string text:
                return "\"" + text + "\"";
            case char character:
                return "'" + character + "'";
            case Type type:
                return "typeof(" + type.FullName + ")";
            case IList<CustomAttributeTypedArgument> elements:
                Type element = ArgumentType.GetElementType();
                List<string> parts = new List<CustomAttributeTypedArgument>(elements)
                    .ConvertAll(part => part.Format(element != typeof(object)));
                return "new " + (element.IsEnum ? element.FullName : element.Name) + "[" + parts.Count + "] { "
                    + string.Join(", ", parts) + " }";
            default:
                return cast + (Value ?? "null");
        }
    }
}
