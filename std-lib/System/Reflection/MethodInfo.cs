using System.Runtime;

namespace System.Reflection;

/// <summary>A method.</summary>
public class MethodInfo : MethodBase
{
    private Type _returnType;

    internal MethodInfo(int id, Type reflectedType) : base(id, reflectedType)
    {
    }

    public override MemberTypes MemberType => MemberTypes.Method;

    public virtual Type ReturnType => _returnType ??= RuntimeType.FromId(Members.ResultType(_id));

    public virtual ParameterInfo ReturnParameter => field ??= new ParameterInfo(this, this, -1, ReturnType);

    public virtual ICustomAttributeProvider ReturnTypeCustomAttributes => ReturnParameter;

    internal override MemberInfo Overridden => IsVirtual ? FromId(Members.Overridden(_id)) : null;

    public static bool operator ==(MethodInfo? left, MethodInfo? right) => Equals(left, right);

    public static bool operator !=(MethodInfo? left, MethodInfo? right) => !Equals(left, right);

    public override Type[] GetGenericArguments() => TypeArguments;

    public virtual MethodInfo GetBaseDefinition() => Overridden is MethodInfo overridden
        ? overridden.GetBaseDefinition()
        : IsVirtual ? (MethodInfo)FromId(Members.MethodDefinition(_id)) : this;

    public virtual MethodInfo GetGenericMethodDefinition() => IsGenericMethod
        ? (MethodInfo)FromId(Members.MethodDefinition(_id), ReflectedType)
        : throw new InvalidOperationException("'" + this + "' is not a generic method.");

    public virtual MethodInfo MakeGenericMethod(params Type[] typeArguments)
    {
        Require.NotNull(typeArguments, nameof(typeArguments));
        if (!IsGenericMethodDefinition)
            throw new InvalidOperationException("'" + this + "' is not a generic method definition.");
        return (MethodInfo)FromId(Members.InstantiateMethod(_id, RuntimeType.ToIds(typeArguments)), ReflectedType)
            ?? throw new ArgumentException(
                "The type arguments do not fit the parameters and constraints of '" + this + "'.");
    }

    public virtual Delegate CreateDelegate(Type delegateType) => Delegate.CreateDelegate(delegateType, this);

    public virtual Delegate CreateDelegate(Type delegateType, object? target) =>
        Delegate.CreateDelegate(delegateType, target, this);

    public T CreateDelegate<T>() where T : Delegate => (T)CreateDelegate(typeof(T));

    public T CreateDelegate<T>(object? target) where T : Delegate => (T)CreateDelegate(typeof(T), target);
}
