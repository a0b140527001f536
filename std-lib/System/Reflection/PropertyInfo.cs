using System.Runtime;

namespace System.Reflection;

/// <summary>A property or an indexer.</summary>
public class PropertyInfo : MemberInfo
{
    private readonly Association _row;

    internal PropertyInfo(Association row)
    {
        _row = row;
        GetMethod = row.Accessor(Association.Getter);
        SetMethod = row.Accessor(Association.Setter);
    }

    public override string Name => _row.Name;

    public override Type? DeclaringType => _row.Owner;

    public override Type? ReflectedType => _row.ReflectedType;

    public override MemberTypes MemberType => MemberTypes.Property;

    public override int MetadataToken => _row.Token;

    public virtual PropertyAttributes Attributes => (PropertyAttributes)_row.Flags;

    public bool IsSpecialName => (Attributes & PropertyAttributes.SpecialName) != 0;

    public virtual MethodInfo? GetMethod { get; }

    public virtual MethodInfo? SetMethod { get; }

    public virtual bool CanRead => GetMethod is not null;

    public virtual bool CanWrite => SetMethod is not null;

    public virtual Type PropertyType =>
        CanRead ? GetMethod.ReturnType : SetMethod.Parameters[SetMethod.Parameters.Length - 1].ParameterType;

    /// <summary>Either accessor; null for an inherited property whose accessors are all private.</summary>
    internal MethodInfo Accessor => GetMethod ?? SetMethod;

    internal override BindingFlags Binding => BindingOf(GetAccessors().Length > 0, Accessor.IsStatic);

    internal override MemberInfo Overridden => _row.Overridden(Accessor, MemberTypes.Property);

    public static bool operator ==(PropertyInfo? left, PropertyInfo? right) => Equals(left, right);

    public static bool operator !=(PropertyInfo? left, PropertyInfo? right) => !Equals(left, right);

    public MethodInfo? GetGetMethod() => GetGetMethod(nonPublic: false);

    public virtual MethodInfo? GetGetMethod(bool nonPublic) => Association.Visible(GetMethod, nonPublic);

    public MethodInfo? GetSetMethod() => GetSetMethod(nonPublic: false);

    public virtual MethodInfo? GetSetMethod(bool nonPublic) => Association.Visible(SetMethod, nonPublic);

    public MethodInfo[] GetAccessors() => GetAccessors(nonPublic: false);

    public virtual MethodInfo[] GetAccessors(bool nonPublic) =>
        Array.FindAll(new[] { GetGetMethod(nonPublic), GetSetMethod(nonPublic) }, accessor => accessor is not null);

    public virtual ParameterInfo[] GetIndexParameters()
    {
        var parameters = new ParameterInfo[Accessor.Parameters.Length - (CanRead ? 0 : 1)];
        for (int i = 0; i < parameters.Length; i++)
            parameters[i] = new ParameterInfo(this, Accessor, i, Accessor.Parameters[i].ParameterType);
        return parameters;
    }

    public object? GetValue(object? obj) => GetValue(obj, null);

    public virtual object? GetValue(object? obj, object?[]? index) =>
        GetValue(obj, BindingFlags.Default, null, index, null);

    public virtual object? GetValue(
        object? obj, BindingFlags invokeAttr, Binder? binder, object?[]? index, CultureInfo? culture) =>
        (GetMethod ?? throw new ArgumentException("'" + Name + "' has no getter."))
            .Invoke(obj, invokeAttr, binder, index, culture);

    public void SetValue(object? obj, object? value) => SetValue(obj, value, null);

    public virtual void SetValue(object? obj, object? value, object?[]? index) =>
        SetValue(obj, value, BindingFlags.Default, null, index, null);

    public virtual void SetValue(
        object? obj, object? value, BindingFlags invokeAttr, Binder? binder, object?[]? index, CultureInfo? culture)
    {
        var arguments = new object[(index?.Length ?? 0) + 1];
        index?.CopyTo(arguments, 0);
        arguments[arguments.Length - 1] = value;
        (SetMethod ?? throw new ArgumentException("'" + Name + "' has no setter."))
            .Invoke(obj, invokeAttr, binder, arguments, culture);
    }

    public override string ToString()
    {
        string[] indices =
            Array.ConvertAll(GetIndexParameters(), index => TypeSystem.SignatureName(index.VariableType._id));
        return TypeSystem.SignatureName(((RuntimeType)PropertyType)._id) + " " + Name
            + (indices.Length == 0 ? "" : " [" + string.Join(", ", indices) + "]");
    }

    public virtual Type[] GetRequiredCustomModifiers() => GetMethod?.ReturnParameter.GetRequiredCustomModifiers() ?? [];

    public virtual Type[] GetOptionalCustomModifiers() => GetMethod?.ReturnParameter.GetOptionalCustomModifiers() ?? [];

    public virtual object? GetRawConstantValue() =>
        Constants.TryRead(Target, out object value)
            ? value
            : throw new InvalidOperationException($"'{Name}' has no constant value.");

    public virtual object? GetConstantValue() => Constants.As(GetRawConstantValue(), PropertyType);
}
