using System.Reflection;
using System.Runtime;

namespace System;

/// <summary>The base class of custom attributes, which are equal when their fields are.</summary>
[AttributeUsage(AttributeTargets.All, Inherited = true, AllowMultiple = false)]
public abstract class Attribute
{
    protected Attribute()
    {
    }

    public virtual object TypeId => GetType();

    public static Attribute? GetCustomAttribute(Assembly element, Type attributeType) =>
        Single(All(element?.Target, attributeType, true));

    public static Attribute[] GetCustomAttributes(Assembly element) => All(element?.Target, typeof(Attribute), true);

    public static Attribute[] GetCustomAttributes(Assembly element, Type attributeType) =>
        All(element?.Target, attributeType, true);

    public static bool IsDefined(Assembly element, Type attributeType) =>
        Checked(element?.Target, attributeType).Has(attributeType, true);

    public static Attribute? GetCustomAttribute(Assembly element, Type attributeType, bool inherit) =>
        Single(All(element?.Target, attributeType, inherit));

    public static Attribute[] GetCustomAttributes(Assembly element, bool inherit) =>
        All(element?.Target, typeof(Attribute), inherit);

    public static Attribute[] GetCustomAttributes(Assembly element, Type attributeType, bool inherit) =>
        All(element?.Target, attributeType, inherit);

    public static bool IsDefined(Assembly element, Type attributeType, bool inherit) =>
        Checked(element?.Target, attributeType).Has(attributeType, inherit);

    public static Attribute? GetCustomAttribute(Module element, Type attributeType) =>
        Single(All(element?.Target, attributeType, true));

    public static Attribute[] GetCustomAttributes(Module element) => All(element?.Target, typeof(Attribute), true);

    public static Attribute[] GetCustomAttributes(Module element, Type attributeType) =>
        All(element?.Target, attributeType, true);

    public static bool IsDefined(Module element, Type attributeType) =>
        Checked(element?.Target, attributeType).Has(attributeType, true);

    public static Attribute? GetCustomAttribute(Module element, Type attributeType, bool inherit) =>
        Single(All(element?.Target, attributeType, inherit));

    public static Attribute[] GetCustomAttributes(Module element, bool inherit) =>
        All(element?.Target, typeof(Attribute), inherit);

    public static Attribute[] GetCustomAttributes(Module element, Type attributeType, bool inherit) =>
        All(element?.Target, attributeType, inherit);

    public static bool IsDefined(Module element, Type attributeType, bool inherit) =>
        Checked(element?.Target, attributeType).Has(attributeType, inherit);

    public static Attribute? GetCustomAttribute(MemberInfo element, Type attributeType) =>
        Single(All(element?.Target, attributeType, true));

    public static Attribute[] GetCustomAttributes(MemberInfo element) => All(element?.Target, typeof(Attribute), true);

    public static Attribute[] GetCustomAttributes(MemberInfo element, Type attributeType) =>
        All(element?.Target, attributeType, true);

    public static bool IsDefined(MemberInfo element, Type attributeType) =>
        Checked(element?.Target, attributeType).Has(attributeType, true);

    public static Attribute? GetCustomAttribute(MemberInfo element, Type attributeType, bool inherit) =>
        Single(All(element?.Target, attributeType, inherit));

    public static Attribute[] GetCustomAttributes(MemberInfo element, bool inherit) =>
        All(element?.Target, typeof(Attribute), inherit);

    public static Attribute[] GetCustomAttributes(MemberInfo element, Type attributeType, bool inherit) =>
        All(element?.Target, attributeType, inherit);

    public static bool IsDefined(MemberInfo element, Type attributeType, bool inherit) =>
        Checked(element?.Target, attributeType).Has(attributeType, inherit);

    public static Attribute? GetCustomAttribute(ParameterInfo element, Type attributeType) =>
        Single(All(element?.Target, attributeType, true));

    public static Attribute[] GetCustomAttributes(ParameterInfo element) =>
        All(element?.Target, typeof(Attribute), true);

    public static Attribute[] GetCustomAttributes(ParameterInfo element, Type attributeType) =>
        All(element?.Target, attributeType, true);

    public static bool IsDefined(ParameterInfo element, Type attributeType) =>
        Checked(element?.Target, attributeType).Has(attributeType, true);

    public static Attribute? GetCustomAttribute(ParameterInfo element, Type attributeType, bool inherit) =>
        Single(All(element?.Target, attributeType, inherit));

    public static Attribute[] GetCustomAttributes(ParameterInfo element, bool inherit) =>
        All(element?.Target, typeof(Attribute), inherit);

    public static Attribute[] GetCustomAttributes(ParameterInfo element, Type attributeType, bool inherit) =>
        All(element?.Target, attributeType, inherit);

    public static bool IsDefined(ParameterInfo element, Type attributeType, bool inherit) =>
        Checked(element?.Target, attributeType).Has(attributeType, inherit);

    public virtual bool IsDefaultAttribute() => false;

    public virtual bool Match(object? obj) => Equals(obj);

    public override bool Equals([NotNullWhen(true)] object? obj) => InstanceFields.AreEqual(this, obj);

    public override int GetHashCode() => InstanceFields.Hash(this);

    private static AttributeTarget Checked(AttributeTarget? element, Type attributeType)
    {
        Require.NotNull(attributeType, nameof(attributeType));
        if (!typeof(Attribute).IsAssignableFrom(attributeType))
            throw new ArgumentException("'" + attributeType + "' is not an attribute.");
        return element ?? throw new ArgumentNullException(nameof(element));
    }

    private static Attribute[] All(AttributeTarget? element, Type attributeType, bool inherit) =>
        (Attribute[])Checked(element, attributeType).Create(attributeType, inherit);

    private static Attribute Single(Attribute[] found) => found.Length switch
    {
        0 => null,
        1 => found[0],
        _ => throw new AmbiguousMatchException("More than one '" + found[0].GetType() + "' is applied."),
    };
}
