using System.Runtime;

namespace System.Reflection;

/// <summary>
/// An attribute as it is stored (ECMA-335 II.23.3): a constructor and arguments, none of which has been run.
/// </summary>
public class CustomAttributeData
{
    private const int MaximumDepth = 100;

    private readonly int _module;
    private readonly int _token;
    private CustomAttributeTypedArgument[] _positional;
    private CustomAttributeNamedArgument[] _named;

    internal CustomAttributeData(int module, int token)
    {
        _module = module;
        _token = token;
        Constructor = (ConstructorInfo)MethodBase.FromId(
            Members.Resolve(AssemblyLoader.GlobalType(module), Metadata.AttributeConstructor(module, token)));
    }

    /// <summary>One of the <see cref="PseudoAttributes"/>. Each is made from its <c>Value</c>, if it has one.</summary>
    internal CustomAttributeData(Attribute attribute)
    {
        Type type = attribute.GetType();
        PropertyInfo value = type.GetProperty("Value");
        Constructor = type.GetConstructor(value is null ? [] : [value.PropertyType]);
        _positional = value is null ? [] : [new(value.PropertyType, value.GetValue(attribute))];
        _named = Array.ConvertAll(
            Array.FindAll(type.GetFields(), field => field.GetValue(attribute) is not null),
            field => new CustomAttributeNamedArgument(field, new(field.FieldType, field.GetValue(attribute))));
    }

    public virtual ConstructorInfo Constructor { get; }

    public virtual Type AttributeType => Constructor.DeclaringType;

    public virtual IList<CustomAttributeTypedArgument> ConstructorArguments => Array.AsReadOnly(Decoded()._positional);

    public virtual IList<CustomAttributeNamedArgument> NamedArguments => Array.AsReadOnly(Decoded()._named);

    public static IList<CustomAttributeData> GetCustomAttributes(Assembly target) =>
        (target ?? throw new ArgumentNullException(nameof(target))).GetCustomAttributesData();

    public static IList<CustomAttributeData> GetCustomAttributes(Module target) =>
        (target ?? throw new ArgumentNullException(nameof(target))).GetCustomAttributesData();

    public static IList<CustomAttributeData> GetCustomAttributes(MemberInfo target) =>
        (target ?? throw new ArgumentNullException(nameof(target))).GetCustomAttributesData();

    public static IList<CustomAttributeData> GetCustomAttributes(ParameterInfo target) =>
        (target ?? throw new ArgumentNullException(nameof(target))).GetCustomAttributesData();

    public override string ToString()
    {
        var arguments = new List<string>(Array.ConvertAll(Decoded()._positional, argument => argument.ToString()));
        arguments.AddRange(Array.ConvertAll(_named, argument => argument.ToString()));
        return "[" + AttributeType.FullName + "(" + string.Join(", ", arguments) + ")]";
    }

    internal object Create()
    {
        const BindingFlags Unwrapped = BindingFlags.DoNotWrapExceptions;
        object attribute = Constructor.Invoke(
            Unwrapped, null, Array.ConvertAll(Decoded()._positional, argument => argument.Create()), null);
        foreach (CustomAttributeNamedArgument argument in _named)
        {
            if (argument.MemberInfo is FieldInfo field)
                field.SetValue(attribute, argument.TypedValue.Create());
            else
                ((PropertyInfo)argument.MemberInfo)
                    .SetValue(attribute, argument.TypedValue.Create(), Unwrapped, null, null, null);
        }
        return attribute;
    }

    private CustomAttributeData Decoded()
    {
        if (_named is not null)
            return this;
        var blob = new BlobReader(Metadata.AttributeBytes(_module, _token));
        bool isEmpty = blob.Remaining == 0;
        if (!isEmpty && (ushort)blob.ReadPrimitive(typeof(ushort)) != 1)
            throw new CustomAttributeFormatException();
        _positional =
            Array.ConvertAll(Constructor.Parameters, parameter => ReadValue(blob, parameter.ParameterType, 0));
        var named = new CustomAttributeNamedArgument[isEmpty ? 0 : (ushort)blob.ReadPrimitive(typeof(ushort))];
        for (int i = 0; i < named.Length; i++)
            named[i] = ReadNamed(blob);
        _named = named;
        return this;
    }

    private CustomAttributeNamedArgument ReadNamed(BlobReader blob)
    {
        MemberTypes kind = (ElementType)blob.ReadByte() == ElementType.Field ? MemberTypes.Field : MemberTypes.Property;
        Type type = ReadType(blob);
        string name = blob.ReadString() ?? "";
        MemberInfo[] members =
            AttributeType.GetMember(name, kind, BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance);
        if (members.Length == 0)
            throw new CustomAttributeFormatException("'" + AttributeType + "' has no member '" + name + "'.");
        return new CustomAttributeNamedArgument(members[0], ReadValue(blob, type, 0));
    }

    private CustomAttributeTypedArgument ReadValue(BlobReader blob, Type type, int depth)
    {
        if (depth > MaximumDepth)
            throw new CustomAttributeFormatException();
        if (type == typeof(object))
            return ReadValue(blob, ReadType(blob), depth + 1);
        if (type == typeof(string) || type == typeof(Type))
            return new CustomAttributeTypedArgument(
                type, type == typeof(string) ? blob.ReadString() : (object)ReadTypeName(blob));
        if (!type.IsSZArray)
            return new CustomAttributeTypedArgument(type, blob.ReadPrimitive(type));

        int length = (int)blob.ReadPrimitive(typeof(int));
        if (length == -1)
            return new CustomAttributeTypedArgument(type, null);
        if ((uint)length > blob.Remaining)
            throw new CustomAttributeFormatException();
        var elements = new CustomAttributeTypedArgument[length];
        for (int i = 0; i < length; i++)
            elements[i] = ReadValue(blob, type.GetElementType(), depth + 1);
        return new CustomAttributeTypedArgument(type, Array.AsReadOnly(elements));
    }

    private Type ReadType(BlobReader blob)
    {
        var element = (ElementType)blob.ReadByte();
        bool isVector = element == ElementType.Vector;
        Type type = (isVector ? (ElementType)blob.ReadByte() : element) switch
        {
            ElementType.Type => typeof(Type),
            ElementType.Boxed => typeof(object),
            ElementType.Enum => ReadTypeName(blob) ?? throw new CustomAttributeFormatException(),
            ElementType primitive => BlobReader.PrimitiveType(primitive),
        };
        return isVector ? type.MakeArrayType() : type;
    }

    private Type ReadTypeName(BlobReader blob) => blob.ReadString() is string name
        ? TypeNameParser.Resolve(name, AssemblyLoader.AssemblyOf(_module), searchesCore: true, throwOnError: true)
        : null;
}
