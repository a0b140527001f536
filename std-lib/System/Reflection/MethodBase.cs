using System.Runtime;

namespace System.Reflection;

/// <summary>A method or a constructor.</summary>
public abstract class MethodBase : MemberInfo
{
    private static readonly Dictionary<long, MethodBase> s_known = new();

    internal readonly int _id;
    private readonly RuntimeType _declaringType;
    private readonly Type _reflectedType;
    private string _name;
    private ParameterInfo[] _parameters;
    private Invoker _invoker;

    private protected MethodBase(int id, Type reflectedType)
    {
        _id = id;
        _declaringType = RuntimeType.FromId(Members.MethodOwner(id));
        _reflectedType = reflectedType ?? _declaringType;
        Attributes = Members.MethodFlags(id);
    }

    protected MethodBase()
    {
    }

    public override string Name => _name ??= Members.MethodName(_id);

    public override Type? DeclaringType => _declaringType;

    public override Type? ReflectedType => _reflectedType;

    public override int MetadataToken => Members.MethodToken(_id);

    public virtual MethodAttributes Attributes { get; }

    public virtual RuntimeMethodHandle MethodHandle => new RuntimeMethodHandle(_id);

    public bool IsStatic => (Attributes & MethodAttributes.Static) != 0;

    public bool IsVirtual => (Attributes & MethodAttributes.Virtual) != 0;

    public bool IsAbstract => (Attributes & MethodAttributes.Abstract) != 0;

    public bool IsFinal => (Attributes & MethodAttributes.Final) != 0;

    public bool IsHideBySig => (Attributes & MethodAttributes.HideBySig) != 0;

    public bool IsSpecialName => (Attributes & MethodAttributes.SpecialName) != 0;

    public bool IsPublic => Access == MethodAttributes.Public;

    public bool IsPrivate => Access == MethodAttributes.Private;

    public bool IsFamily => Access == MethodAttributes.Family;

    public bool IsAssembly => Access == MethodAttributes.Assembly;

    public bool IsFamilyOrAssembly => Access == MethodAttributes.FamORAssem;

    public bool IsFamilyAndAssembly => Access == MethodAttributes.FamANDAssem;

    public bool IsConstructor => this is ConstructorInfo && !IsStatic;

    public virtual bool IsGenericMethod => Members.MethodArguments(_id).Length > 0;

    public virtual bool IsGenericMethodDefinition => IsGenericMethod && Members.MethodDefinition(_id) == _id;

    public virtual bool IsConstructedGenericMethod => Members.MethodDefinition(_id) != _id;

    public virtual bool ContainsGenericParameters =>
        DeclaringType.ContainsGenericParameters
            || Array.Exists(TypeArguments, argument => argument.ContainsGenericParameters);

    /// <summary>The parameters, in an array that is shared and must not be changed.</summary>
    internal ParameterInfo[] Parameters => _parameters ??= ParameterInfo.Of(this);

    internal Type[] TypeArguments => RuntimeType.FromIds(Members.MethodArguments(_id));

    /// <summary>For calls that a program asks for, which safe mode may deny.</summary>
    internal Invoker Invoker
    {
        get
        {
            if (_invoker is null)
                Runtime.Members.PermitMethod(_id);
            return _invoker ??= new Invoker(this);
        }
    }

    internal override BindingFlags Binding => BindingOf(IsPublic, IsStatic);

    private MethodAttributes Access => Attributes & MethodAttributes.MemberAccessMask;

    public virtual CallingConventions CallingConvention =>
        CallingConventions.Standard | (IsStatic ? 0 : CallingConventions.HasThis);

    public virtual MethodImplAttributes MethodImplementationFlags => GetMethodImplementationFlags();

    public virtual bool IsSecurityCritical => true;

    public virtual bool IsSecuritySafeCritical => false;

    public virtual bool IsSecurityTransparent => false;

    public static bool operator ==(MethodBase? left, MethodBase? right) => Equals(left, right);

    public static bool operator !=(MethodBase? left, MethodBase? right) => !Equals(left, right);

    public static MethodBase? GetCurrentMethod()
    {
        MethodBase method = FromId(Members.CallingMethod(0));
        return FromId(Members.Resolve(TypeSystem.GenericDefinition(method._declaringType._id), method.MetadataToken));
    }

    public static MethodBase? GetMethodFromHandle(RuntimeMethodHandle handle) =>
        FromId(handle.Id) ?? throw new ArgumentException("The handle names no method.");

    // A handle names a method of an exact type, so it needs no help from the second one.
    public static MethodBase? GetMethodFromHandle(RuntimeMethodHandle handle, RuntimeTypeHandle declaringType) =>
        GetMethodFromHandle(handle);

    public virtual ParameterInfo[] GetParameters() => (ParameterInfo[])Parameters.Clone();

    public virtual Type[] GetGenericArguments() =>
        throw new NotSupportedException("A constructor has no type arguments of its own.");

    public object? Invoke(object? obj, object?[]? parameters) =>
        Invoke(obj, BindingFlags.Default, null, parameters, null);

    public virtual object? Invoke(
        object? obj, BindingFlags invokeAttr, Binder? binder, object?[]? parameters, CultureInfo? culture) =>
        Invoker.Invoke(obj, parameters, invokeAttr);

    public override bool Equals(object? obj) => (object)this == obj;

    public override int GetHashCode() => _id;

    public override string ToString() => Members.MethodDisplayName(_id);

    public virtual MethodImplAttributes GetMethodImplementationFlags() =>
        Metadata.ImplementationFlags(Module.Id, MetadataToken);

    /// <summary>There is one object for each method and reflected type, which keeps what has been worked out.</summary>
    internal static MethodBase FromId(int id, Type reflectedType = null)
    {
        if (id == TypeSystem.None)
            return null;
        var reflected = (RuntimeType)reflectedType ?? RuntimeType.FromId(Members.MethodOwner(id));
        long key = (long)reflected._id << 32 | (uint)id;
        lock (s_known)
        {
            if (s_known.TryGetValue(key, out MethodBase known))
                return known;
            bool isSpecial = (Members.MethodFlags(id) & MethodAttributes.RTSpecialName) != 0;
            bool isConstructor = isSpecial && Members.MethodName(id).StartsWith('.');
            return s_known[key] = isConstructor ? new ConstructorInfo(id) : (MethodBase)new MethodInfo(id, reflected);
        }
    }
}
