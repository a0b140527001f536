using System.Runtime;

namespace System.Reflection;

/// <summary>A field.</summary>
public class FieldInfo : MemberInfo
{
    internal readonly int _id;
    private string _name;
    private RuntimeType _type;

    // One more than the offset from the end of the object's header, once that is known.
    private int _offset;

    internal FieldInfo(int id, Type reflectedType = null)
    {
        _id = id;
        DeclaringType = RuntimeType.FromId(Members.FieldOwner(id));
        ReflectedType = reflectedType ?? DeclaringType;
        Attributes = (FieldAttributes)Metadata.Flags(Module.Id, MetadataToken);
    }

    public override string Name => _name ??= Members.FieldName(_id);

    public override Type? DeclaringType { get; }

    public override Type? ReflectedType { get; }

    public override MemberTypes MemberType => MemberTypes.Field;

    public override int MetadataToken => Members.FieldToken(_id);

    public virtual Type FieldType => ExactType;

    public virtual FieldAttributes Attributes { get; }

    public virtual RuntimeFieldHandle FieldHandle => new RuntimeFieldHandle(_id);

    public bool IsStatic => (Attributes & FieldAttributes.Static) != 0;

    public bool IsInitOnly => (Attributes & FieldAttributes.InitOnly) != 0;

    public bool IsLiteral => (Attributes & FieldAttributes.Literal) != 0;

    public bool IsSpecialName => (Attributes & FieldAttributes.SpecialName) != 0;

    public bool IsPublic => Access == FieldAttributes.Public;

    public bool IsPrivate => Access == FieldAttributes.Private;

    public bool IsFamily => Access == FieldAttributes.Family;

    public bool IsAssembly => Access == FieldAttributes.Assembly;

    public bool IsFamilyOrAssembly => Access == FieldAttributes.FamORAssem;

    public bool IsFamilyAndAssembly => Access == FieldAttributes.FamANDAssem;

    internal override BindingFlags Binding => BindingOf(IsPublic, IsStatic);

    private RuntimeType ExactType => _type ??= RuntimeType.FromId(Members.FieldType(_id));

    private FieldAttributes Access => Attributes & FieldAttributes.FieldAccessMask;

    public bool IsPinvokeImpl => (Attributes & FieldAttributes.PinvokeImpl) != 0;

    public virtual bool IsSecurityCritical => true;

    public virtual bool IsSecuritySafeCritical => false;

    public virtual bool IsSecurityTransparent => false;

    public static bool operator ==(FieldInfo? left, FieldInfo? right) => Equals(left, right);

    public static bool operator !=(FieldInfo? left, FieldInfo? right) => !Equals(left, right);

    public static FieldInfo GetFieldFromHandle(RuntimeFieldHandle handle) =>
        handle.Id != TypeSystem.None
            ? new FieldInfo(handle.Id)
            : throw new ArgumentException("The handle names no field.");

    // A handle names a field of an exact type, so it needs no help from the second one.
    public static FieldInfo GetFieldFromHandle(RuntimeFieldHandle handle, RuntimeTypeHandle declaringType) =>
        GetFieldFromHandle(handle);

    public virtual object? GetRawConstantValue() =>
        IsLiteral && Constants.TryRead(Target, out object value)
            ? value
            : throw new InvalidOperationException("'" + Name + "' is not a constant.");

    public virtual object? GetValue(object? obj) =>
        IsLiteral ? Constants.As(GetRawConstantValue(), FieldType) : ExactType.Box(ref Storage(obj));

    public void SetValue(object? obj, object? value) => SetValue(obj, value, BindingFlags.Default, null, null);

    public virtual void SetValue(
        object? obj, object? value, BindingFlags invokeAttr, Binder? binder, CultureInfo? culture)
    {
        if (IsLiteral || (IsStatic && IsInitOnly))
            throw new FieldAccessException("'" + Name + "' is constant or static and read-only, so it cannot be set.");
        ref byte storage = ref Storage(obj);
        ExactType.Unbox(Coercion.Convert(value, ExactType), ref storage);
    }

    public virtual Type[] GetRequiredCustomModifiers() => Modifiers(0, required: true);

    public virtual Type[] GetOptionalCustomModifiers() => Modifiers(0, required: false);

    public override string ToString() => TypeSystem.SignatureName(ExactType._id) + " " + Name;

    private unsafe ref byte Storage(object target)
    {
        if (DeclaringType.ContainsGenericParameters)
            throw new InvalidOperationException(
                "'" + DeclaringType + "' has unbound type parameters, so its fields have no values.");
        if (_offset == 0)
            Members.PermitField(_id);
        if (IsStatic)
            return ref *Members.StaticAddress(_id);
        CheckTarget(target, isField: true);
        if (_offset == 0)
            _offset = BoxedData.OffsetOf(_id) + 1;
        return ref Unsafe.Add(ref BoxedData.Of(InstanceFrom(target)), _offset - 1);
    }
}
