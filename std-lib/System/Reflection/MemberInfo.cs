namespace System.Reflection;

/// <summary>A type, or a member of one.</summary>
public abstract class MemberInfo
{
    private protected MemberInfo()
    {
    }

    public abstract string Name { get; }

    public abstract Type DeclaringType { get; }

    public abstract MemberTypes MemberType { get; }

    public static bool operator ==(MemberInfo left, MemberInfo right) => Equals(left, right);

    public static bool operator !=(MemberInfo left, MemberInfo right) => !Equals(left, right);

    public override bool Equals(object obj) => base.Equals(obj);

    public override int GetHashCode() => base.GetHashCode();
}
