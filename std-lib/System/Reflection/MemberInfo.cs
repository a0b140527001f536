using System.Runtime;

namespace System.Reflection;

/// <summary>A type, or a member of one.</summary>
public abstract class MemberInfo : ICustomAttributeProvider
{
    protected MemberInfo()
    {
    }

    public abstract string Name { get; }

    public abstract Type? DeclaringType { get; }

    /// <summary>The type in which the member was looked up.</summary>
    public abstract Type? ReflectedType { get; }

    public abstract MemberTypes MemberType { get; }

    public virtual int MetadataToken => throw new InvalidOperationException("The member has no metadata.");

    public virtual Module Module => DeclaringType.Module;

    public virtual IEnumerable<CustomAttributeData> CustomAttributes => GetCustomAttributesData();

    internal AttributeTarget Target => new AttributeTarget(Module.Id, MetadataToken, this);

    /// <summary>
    /// The member of a base class that this one overrides and inherits attributes from; for a type, its base.
    /// </summary>
    internal virtual MemberInfo Overridden => null;

    /// <summary>One of <c>Public</c> and <c>NonPublic</c>, with one of <c>Instance</c> and <c>Static</c>.</summary>
    internal virtual BindingFlags Binding => BindingFlags.Public | BindingFlags.Instance;

    // Asked directly, properties and events do not inherit attributes; asked through Attribute, they do.
    private bool InheritsAttributes => this is Type or MethodInfo;

    public virtual bool IsCollectible => false;

    public static bool operator ==(MemberInfo? left, MemberInfo? right) => Equals(left, right);

    public static bool operator !=(MemberInfo? left, MemberInfo? right) => !Equals(left, right);

    public virtual object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);

    public virtual object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        Target.Create(attributeType, inherit && InheritsAttributes);

    public virtual bool IsDefined(Type attributeType, bool inherit) =>
        Target.Has(attributeType, inherit && InheritsAttributes);

    public virtual IList<CustomAttributeData> GetCustomAttributesData() => Target.Data();

    public virtual bool HasSameMetadataDefinitionAs(MemberInfo other)
    {
        Require.NotNull(other, nameof(other));
        return MetadataToken == other.MetadataToken && Module == other.Module;
    }

    public override bool Equals(object? obj) =>
        obj is MemberInfo other && HasSameMetadataDefinitionAs(other) && DeclaringType == other.DeclaringType
            && ReflectedType == other.ReflectedType;

    public override int GetHashCode() => MetadataToken;

    private protected static BindingFlags BindingOf(bool isPublic, bool isStatic) =>
        (isPublic ? BindingFlags.Public : BindingFlags.NonPublic)
        | (isStatic ? BindingFlags.Static : BindingFlags.Instance);

    /// <summary>The custom modifiers of a field, or of a method's result (sequence 0) or parameter.</summary>
    internal Type[] Modifiers(int sequence, bool required) => Array.ConvertAll<int, Type>(
        Metadata.Modifiers(Module.Id, MetadataToken, sequence, required),
        token => RuntimeType.FromId(Members.Resolve(((RuntimeType)DeclaringType)._id, token)));

    /// <summary>Requires an object that has this instance member.</summary>
    internal void CheckTarget(object target, bool isField)
    {
        if (target is null)
            throw new TargetException("'" + Name + "' is an instance member, and needs a target.");
        if (DeclaringType.IsInstanceOfType(target))
            return;
        string message =
            "'" + Name + "' is a member of '" + DeclaringType + "', and the target is a '" + target.GetType() + "'.";
        throw isField ? new ArgumentException(message) : (Exception)new TargetException(message);
    }

    /// <summary>A nullable value is boxed as what it holds, so the members of its own type get a whole copy.</summary>
    internal object InstanceFrom(object target)
    {
        var owner = (RuntimeType)DeclaringType;
        if (!owner.Has(TypeTraits.Nullable) || target?.GetType() != Nullable.GetUnderlyingType(owner))
            return target;

        object whole = owner.Allocate();
        owner.Unbox(target, ref BoxedData.Of(whole));
        return whole;
    }
}
