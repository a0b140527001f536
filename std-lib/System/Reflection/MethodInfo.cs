namespace System.Reflection;

/// <summary>A method.</summary>
public abstract class MethodInfo : MethodBase
{
    private protected MethodInfo()
    {
    }

    public abstract Type ReturnType { get; }

    public override MemberTypes MemberType => MemberTypes.Method;

    public static bool operator ==(MethodInfo left, MethodInfo right) => Equals(left, right);

    public static bool operator !=(MethodInfo left, MethodInfo right) => !Equals(left, right);

    public override bool Equals(object obj) => base.Equals(obj);

    public override int GetHashCode() => base.GetHashCode();
}
