using System.Runtime;

namespace System.Reflection;

/// <summary>A parameter of a method or an indexer, or a method's return value.</summary>
public class ParameterInfo : ICustomAttributeProvider
{
    private readonly MethodBase _method;

    internal ParameterInfo(MemberInfo member, MethodBase method, int position, Type type)
    {
        _method = method;
        Member = member;
        Position = position;
        ParameterType = type;
        VariableType = (RuntimeType)(type.IsByRef ? type.GetElementType() : type);
    }

    public virtual MemberInfo Member { get; }

    /// <summary>-1 for the return value.</summary>
    public virtual int Position { get; }

    public virtual Type ParameterType { get; }

    public virtual int MetadataToken => Metadata.Parameter(ModuleId, _method.MetadataToken, Position + 1);

    public virtual string? Name => Metadata.Name(ModuleId, MetadataToken) is not "" and string name ? name : null;

    public virtual ParameterAttributes Attributes => (ParameterAttributes)Metadata.Flags(ModuleId, MetadataToken);

    public bool IsIn => (Attributes & ParameterAttributes.In) != 0;

    public bool IsOut => (Attributes & ParameterAttributes.Out) != 0;

    public bool IsRetval => (Attributes & ParameterAttributes.Retval) != 0;

    public bool IsOptional => (Attributes & ParameterAttributes.Optional) != 0;

    public virtual bool HasDefaultValue => RawDefaultValue is not (DBNull or Missing);

    public virtual object? RawDefaultValue =>
        Constants.TryRead(Target, out object value) ? value : IsOptional ? Missing.Value : (object)DBNull.Value;

    public virtual object? DefaultValue => Constants.As(RawDefaultValue, VariableType);

    public virtual IEnumerable<CustomAttributeData> CustomAttributes => GetCustomAttributesData();

    /// <summary>The parameter's type, or what it refers to if it is passed by reference.</summary>
    internal RuntimeType VariableType { get; }

    internal AttributeTarget Target => new AttributeTarget(ModuleId, MetadataToken, this);

    internal ParameterInfo Overridden =>
        _method.Overridden is MethodInfo method
            ? Position < 0 ? method.ReturnParameter
            : method.Parameters[Position]
            : null;

    private int ModuleId => _method.Module.Id;

    public virtual object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);

    public virtual object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        Target.Create(attributeType, inherit: false);

    public virtual bool IsDefined(Type attributeType, bool inherit) => Target.Has(attributeType, inherit: false);

    public virtual IList<CustomAttributeData> GetCustomAttributesData() => Target.Data();

    public virtual Type[] GetRequiredCustomModifiers() => _method.Modifiers(Position + 1, required: true);

    public virtual Type[] GetOptionalCustomModifiers() => _method.Modifiers(Position + 1, required: false);

    public override string ToString() =>
        TypeSystem.SignatureName(((RuntimeType)ParameterType)._id) + (Name is null ? "" : " " + Name);

    internal static ParameterInfo[] Of(MethodBase method)
    {
        int[] types = Members.ParameterTypes(method._id);
        var parameters = new ParameterInfo[types.Length];
        for (int i = 0; i < types.Length; i++)
            parameters[i] = new ParameterInfo(method, method, i, RuntimeType.FromId(types[i]));
        return parameters;
    }

    internal static Type[] TypesOf(ParameterInfo[] parameters) =>
        Array.ConvertAll(parameters, parameter => parameter.ParameterType);

    /// <summary>The argument, or the default value if it is <see cref="Missing"/>.</summary>
    internal object OrDefault(object argument)
    {
        if (argument is not Missing)
            return argument;
        object value = Constants.As(RawDefaultValue, Nullable.GetUnderlyingType(VariableType) ?? VariableType);
        return value is DBNull
            ? throw new ArgumentException("The parameter '" + Name + "' has no default value.", "parameters")
            : value;
    }
}
