namespace System.Reflection;

/// <summary>A parameter of a method.</summary>
public class ParameterInfo
{
    internal ParameterInfo(MemberInfo member, int position, string name, Type type)
    {
        Member = member;
        Position = position;
        Name = name;
        ParameterType = type;
    }

    public MemberInfo Member { get; }

    public int Position { get; }

    public string Name { get; }

    public Type ParameterType { get; }

    public override string ToString() => Runtime.TypeSystem.SignatureName(((RuntimeType)ParameterType)._id) + " " + Name;
}
