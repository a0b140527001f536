using System.Runtime;

namespace System.Reflection;

/// <summary>A loaded method.</summary>
internal sealed class RuntimeMethodInfo : MethodInfo
{
    private readonly int _id;

    internal RuntimeMethodInfo(int id) => _id = id;

    public override string Name => TypeSystem.MethodName(_id);

    public override Type DeclaringType => RuntimeType.FromId(TypeSystem.MethodOwner(_id));

    public override Type ReturnType => RuntimeType.FromId(TypeSystem.ResultType(_id));

    public override MethodAttributes Attributes => TypeSystem.AttributesOfMethod(_id);

    public override RuntimeMethodHandle MethodHandle => new RuntimeMethodHandle(_id);

    public override Type[] GetGenericArguments() => RuntimeType.FromIds(TypeSystem.MethodArguments(_id));

    public override ParameterInfo[] GetParameters()
    {
        int[] types = TypeSystem.ParameterTypes(_id);
        var parameters = new ParameterInfo[types.Length];
        for (int i = 0; i < types.Length; i++)
            parameters[i] = new ParameterInfo(this, i, TypeSystem.ParameterName(_id, i), RuntimeType.FromId(types[i]));
        return parameters;
    }

    public override string ToString() => TypeSystem.MethodDisplayName(_id);
}
