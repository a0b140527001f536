using System.Reflection;
using System.Runtime;

namespace System;

/// <summary>A class, interface, value type, array, pointer or generic parameter.</summary>
public abstract partial class Type : MemberInfo
{
    public static readonly Type[] EmptyTypes = new Type[0];
    public static readonly object Missing = Reflection.Missing.Value;
    public static readonly char Delimiter = '.';

    protected Type()
    {
    }

    public abstract string? FullName { get; }

    public abstract string? Namespace { get; }

    public abstract string? AssemblyQualifiedName { get; }

    public virtual Assembly Assembly => Module.Assembly;

    public abstract Type? BaseType { get; }

    public abstract RuntimeTypeHandle TypeHandle { get; }

    public abstract int GenericParameterPosition { get; }

    public abstract GenericParameterAttributes GenericParameterAttributes { get; }

    public abstract MethodBase? DeclaringMethod { get; }

    public override Type? ReflectedType => DeclaringType;

    public override MemberTypes MemberType => IsNested ? MemberTypes.NestedType : MemberTypes.TypeInfo;

    public virtual Type UnderlyingSystemType => this;

    public TypeAttributes Attributes => GetAttributeFlagsImpl();

    public bool IsAbstract => (Attributes & TypeAttributes.Abstract) != 0;

    public bool IsSealed => (Attributes & TypeAttributes.Sealed) != 0;

    public bool IsInterface => (Attributes & TypeAttributes.Interface) != 0;

    public bool IsSpecialName => (Attributes & TypeAttributes.SpecialName) != 0;

    public virtual bool IsSerializable => (Attributes & TypeAttributes.Serializable) != 0 || IsEnum;

    public bool IsClass => !IsInterface && !IsValueType;

    public bool IsPublic => Visibility == TypeAttributes.Public;

    public bool IsNotPublic => Visibility == TypeAttributes.NotPublic;

    public bool IsNested => DeclaringType is not null;

    public bool IsNestedPublic => Visibility == TypeAttributes.NestedPublic;

    public bool IsNestedPrivate => Visibility == TypeAttributes.NestedPrivate;

    public bool IsNestedFamily => Visibility == TypeAttributes.NestedFamily;

    public bool IsNestedAssembly => Visibility == TypeAttributes.NestedAssembly;

    public bool IsNestedFamANDAssem => Visibility == TypeAttributes.NestedFamANDAssem;

    public bool IsNestedFamORAssem => Visibility == TypeAttributes.NestedFamORAssem;

    public bool IsAutoLayout => (Attributes & TypeAttributes.LayoutMask) == TypeAttributes.AutoLayout;

    public bool IsLayoutSequential => (Attributes & TypeAttributes.LayoutMask) == TypeAttributes.SequentialLayout;

    public bool IsExplicitLayout => (Attributes & TypeAttributes.LayoutMask) == TypeAttributes.ExplicitLayout;

    public bool IsValueType => IsValueTypeImpl();

    public virtual bool IsEnum => Has(TypeTraits.Enum);

    public bool IsPrimitive => IsPrimitiveImpl();

    public bool IsArray => IsArrayImpl();

    public virtual bool IsSZArray => Has(TypeTraits.Vector);

    public virtual bool IsVariableBoundArray => Has(TypeTraits.Array);

    public bool IsPointer => IsPointerImpl();

    public bool IsByRef => IsByRefImpl();

    public virtual bool IsByRefLike => Has(TypeTraits.ByRefLike);

    public virtual bool IsFunctionPointer => Has(TypeTraits.FunctionPointer);

    public bool HasElementType => HasElementTypeImpl();

    public virtual bool IsGenericType => Has(TypeTraits.Generic);

    public virtual bool IsGenericTypeDefinition => Has(TypeTraits.GenericDefinition);

    public virtual bool IsConstructedGenericType => IsGenericType && !IsGenericTypeDefinition;

    public virtual bool IsGenericParameter => Has(TypeTraits.TypeParameter | TypeTraits.MethodParameter);

    public virtual bool IsGenericTypeParameter => Has(TypeTraits.TypeParameter);

    public virtual bool IsGenericMethodParameter => Has(TypeTraits.MethodParameter);

    public virtual bool ContainsGenericParameters => Has(TypeTraits.Open);

    public virtual bool IsTypeDefinition =>
        !HasElementType && !IsConstructedGenericType && !IsGenericParameter && !IsFunctionPointer;

    public virtual Type[] GenericTypeArguments => IsConstructedGenericType ? GetGenericArguments() : EmptyTypes;

    public bool IsVisible
    {
        get
        {
            if (IsGenericParameter)
                return true;
            if (HasElementType)
                return GetElementType().IsVisible;
            foreach (Type argument in GenericTypeArguments)
            {
                if (!argument.IsVisible)
                    return false;
            }
            return IsNested ? IsNestedPublic && DeclaringType.IsVisible : IsPublic;
        }
    }

    internal virtual TypeCode Code => UnderlyingSystemType is RuntimeType real ? real.Code : TypeCode.Object;

    internal override BindingFlags Binding => IsNestedPublic ? BindingFlags.Public : BindingFlags.NonPublic;

    internal override MemberInfo Overridden => BaseType;

    private TypeAttributes Visibility => Attributes & TypeAttributes.VisibilityMask;

    // There is one object for each type.
    public static bool operator ==(Type? left, Type? right) => (object)left == right;

    public static bool operator !=(Type? left, Type? right) => (object)left != right;

    public static Type? GetTypeFromHandle(RuntimeTypeHandle handle) => handle._type;

    public static RuntimeTypeHandle GetTypeHandle(object o)
    {
        Require.NotNull(o, nameof(o));
        return o.GetType().TypeHandle;
    }

    public static TypeCode GetTypeCode(Type? type) => type?.GetTypeCodeImpl() ?? TypeCode.Empty;

    public static Type? GetType(string typeName) => GetType(typeName, throwOnError: false);

    public static Type? GetType(string typeName, bool throwOnError) => GetType(typeName, throwOnError, false);

    public static Type? GetType(string typeName, bool throwOnError, bool ignoreCase)
    {
        Require.NotNull(typeName, nameof(typeName));
        return TypeNameParser.Resolve(typeName, AssemblyLoader.Caller(0), searchesCore: true, throwOnError, ignoreCase);
    }

    public new Type GetType() => base.GetType();

    public static Type? GetType(
        string typeName, Func<AssemblyName, Assembly?>? assemblyResolver,
        Func<Assembly?, string, bool, Type?>? typeResolver) => GetType(typeName, assemblyResolver, typeResolver, false);

    public static Type? GetType(
        string typeName, Func<AssemblyName, Assembly?>? assemblyResolver,
        Func<Assembly?, string, bool, Type?>? typeResolver,
        bool throwOnError) => GetType(typeName, assemblyResolver, typeResolver, throwOnError, false);

    public static Type? GetType(
        string typeName, Func<AssemblyName, Assembly?>? assemblyResolver,
        Func<Assembly?, string, bool, Type?>? typeResolver,
        bool throwOnError, bool ignoreCase)
    {
        Require.NotNull(typeName, nameof(typeName));
        return TypeNameParser.Resolve(
            typeName, AssemblyLoader.Caller(0), searchesCore: true, throwOnError, ignoreCase, assemblyResolver,
            typeResolver);
    }

    public abstract Type? GetElementType();

    public abstract int GetArrayRank();

    public abstract Type[] GetGenericArguments();

    public abstract Type GetGenericTypeDefinition();

    public abstract Type[] GetGenericParameterConstraints();

    public abstract Type[] GetInterfaces();

    public abstract bool IsAssignableFrom([NotNullWhen(true)] Type? c);

    public abstract Type MakeArrayType();

    public abstract Type MakeArrayType(int rank);

    public abstract Type MakePointerType();

    public abstract Type MakeByRefType();

    public abstract Type MakeGenericType(params Type[] typeArguments);

    public Type? GetInterface(string name) => GetInterface(name, ignoreCase: false);

    public virtual Type? GetInterface(string name, bool ignoreCase)
    {
        Require.NotNull(name, nameof(name));
        StringComparison comparison = ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        Type found = null;
        foreach (Type candidate in GetInterfaces())
        {
            string spelling = name.IndexOf('.') >= 0 ? candidate.Namespace + "." + candidate.Name : candidate.Name;
            if (!string.Equals(name, spelling, comparison))
                continue;
            if (found is not null)
                throw new AmbiguousMatchException("More than one interface of '" + this + "' is named '" + name + "'.");
            found = candidate;
        }
        return found;
    }

    public bool IsAssignableTo([NotNullWhen(true)] Type? targetType) =>
        targetType is not null && targetType.IsAssignableFrom(this);

    public virtual bool IsInstanceOfType([NotNullWhen(true)] object? o) =>
        o is not null && IsAssignableFrom(o.GetType());

    public virtual bool IsSubclassOf(Type c)
    {
        Require.NotNull(c, "type");
        for (Type ancestor = BaseType; ancestor is not null; ancestor = ancestor.BaseType)
        {
            if (ancestor == c)
                return true;
        }
        return c == typeof(object) && this != c;
    }

    public virtual Type GetEnumUnderlyingType() => Enum.GetUnderlyingType(this);

    public virtual string? GetEnumName(object value) => Enum.GetName(this, value);

    public virtual string[] GetEnumNames() => Enum.GetNames(this);

    public virtual Array GetEnumValues() => Enum.GetValues(this);

    public virtual Array GetEnumValuesAsUnderlyingType() => Enum.GetValuesAsUnderlyingType(this);

    public virtual bool IsEnumDefined(object value) => Enum.IsDefined(this, value);

    public virtual bool Equals(Type? o) => this == o;

    public override bool Equals(object? o) => (object)this == o;

    public override int GetHashCode() => RuntimeHelpers.GetHashCode(this);

    /// <summary>
    /// Whether the type has any of these traits. A type that a program derives has those of the one it stands for.
    /// </summary>
    internal virtual bool Has(TypeTraits traits) => UnderlyingSystemType is RuntimeType real && real.Has(traits);

    protected abstract TypeAttributes GetAttributeFlagsImpl();

    protected virtual bool IsValueTypeImpl() => Has(TypeTraits.ValueType);

    protected virtual bool IsPrimitiveImpl() => Has(TypeTraits.Primitive);

    protected virtual bool IsArrayImpl() => Has(TypeTraits.Vector | TypeTraits.Array);

    protected virtual bool IsPointerImpl() => Has(TypeTraits.Pointer);

    protected virtual bool IsByRefImpl() => Has(TypeTraits.ByRef);

    protected virtual bool HasElementTypeImpl() => IsArray || IsPointer || IsByRef;

    protected virtual TypeCode GetTypeCodeImpl() => Code;
}
