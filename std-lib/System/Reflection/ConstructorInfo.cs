using System.Runtime;

namespace System.Reflection;

/// <summary>An instance constructor or a class constructor.</summary>
public class ConstructorInfo : MethodBase
{
    public static readonly string ConstructorName = ".ctor";
    public static readonly string TypeConstructorName = ".cctor";

    internal ConstructorInfo(int id) : base(id, null)
    {
    }

    public override MemberTypes MemberType => MemberTypes.Constructor;

    public static bool operator ==(ConstructorInfo? left, ConstructorInfo? right) => Equals(left, right);

    public static bool operator !=(ConstructorInfo? left, ConstructorInfo? right) => !Equals(left, right);

    public object Invoke(object?[]? parameters) => Invoke(BindingFlags.Default, null, parameters, null);

    public virtual object Invoke(BindingFlags invokeAttr, Binder? binder, object?[]? parameters, CultureInfo? culture)
    {
        var type = (RuntimeType)DeclaringType;
        if (IsStatic || type.IsAbstract || type.ContainsGenericParameters)
            throw new MemberAccessException("'" + this + "' cannot create an instance of '" + type + "'.");
        // A string's size depends on the arguments, so each of its constructors stands for a static method.
        if (type == typeof(string))
        {
            const BindingFlags Hidden = BindingFlags.NonPublic | BindingFlags.Static;
            Members.PermitMethod(_id);
            return new Invoker(type.GetMethod("Construct", Hidden, ParameterInfo.TypesOf(Parameters)))
                .Invoke(null, parameters, invokeAttr);
        }
        object instance = type.Allocate();
        Invoker.Invoke(instance, parameters, invokeAttr);
        return type.Has(TypeTraits.Nullable) ? type.Box(ref BoxedData.Of(instance)) : instance;
    }

    public override object? Invoke(
        object? obj, BindingFlags invokeAttr, Binder? binder, object?[]? parameters, CultureInfo? culture)
    {
        if (!IsStatic)
            return base.Invoke(obj, invokeAttr, binder, parameters, culture);
        RuntimeHelpers.RunClassConstructor(DeclaringType.TypeHandle);
        return null;
    }
}
