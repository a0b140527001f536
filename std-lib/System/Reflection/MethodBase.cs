namespace System.Reflection;

/// <summary>A method or a constructor.</summary>
public abstract class MethodBase : MemberInfo
{
    private protected MethodBase()
    {
    }

    public abstract MethodAttributes Attributes { get; }

    public abstract RuntimeMethodHandle MethodHandle { get; }

    public bool IsStatic => (Attributes & MethodAttributes.Static) != 0;

    public bool IsVirtual => (Attributes & MethodAttributes.Virtual) != 0;

    public bool IsAbstract => (Attributes & MethodAttributes.Abstract) != 0;

    public bool IsFinal => (Attributes & MethodAttributes.Final) != 0;

    public bool IsSpecialName => (Attributes & MethodAttributes.SpecialName) != 0;

    public bool IsPublic => Access == MethodAttributes.Public;

    public bool IsPrivate => Access == MethodAttributes.Private;

    public bool IsFamily => Access == MethodAttributes.Family;

    public bool IsAssembly => Access == MethodAttributes.Assembly;

    public bool IsGenericMethod => GetGenericArguments().Length > 0;

    private MethodAttributes Access => Attributes & MethodAttributes.MemberAccessMask;

    public static bool operator ==(MethodBase left, MethodBase right) => Equals(left, right);

    public static bool operator !=(MethodBase left, MethodBase right) => !Equals(left, right);

    public abstract ParameterInfo[] GetParameters();

    public abstract Type[] GetGenericArguments();

    public override bool Equals(object obj) => obj is MethodBase other && MethodHandle == other.MethodHandle;

    public override int GetHashCode() => MethodHandle.GetHashCode();
}
