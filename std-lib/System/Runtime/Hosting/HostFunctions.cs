using System.Reflection;
using System.Runtime.Emit;
using System.Runtime.Interop;

namespace System.Runtime.Hosting;

/// <summary>
/// Calls of <c>[DllImport("__Host")]</c> methods. Only checked values cross, so safe code may make them.
/// </summary>
internal static class HostFunctions
{
    private enum Outcome
    {
        Value,
        Missing,
        Failure,
    }

    /// <summary>The entry of a method that boxes the import's arguments and calls <see cref="Call"/>.</summary>
    private static nint StubFor(int methodId)
    {
        var method = (MethodInfo)MethodBase.FromId(methodId);
        Type[] parameters = ParameterInfo.TypesOf(method.Parameters);
        if (Array.Find([.. parameters, method.ReturnType], type => !CanBeBoxed(type)) is { } unfit)
            throw new MarshalDirectiveException($"'{method.Name}' cannot exchange a '{unfit}' with the host.");
        var code = new MethodWriter();
        code.Int32(methodId).Int32(parameters.Length).Emit(Op.Newarr, typeof(object));
        for (int index = 0; index < parameters.Length; index++)
            code.Emit(Op.Dup).Int32(index).Argument(index).Emit(Op.Box, parameters[index]).Emit(
                Op.Stelem, typeof(object));
        code.EmitTrusted(Op.Call, StubWriter.MethodOf(typeof(HostFunctions), nameof(Call)));
        if (method.ReturnType == typeof(void))
            code.Emit(Op.Pop);
        else
            code.Emit(Op.UnboxAny, method.ReturnType);
        return Members.Entry(code.Emit(Op.Ret).Define(typeof(HostFunctions), method.ReturnType, parameters));
    }

    private static bool CanBeBoxed(Type type) =>
        ((RuntimeType)type).IsObject || (type.IsValueType && !type.IsByRefLike);

    private static object Call(int methodId, object[] arguments)
    {
        string name = Declarations.ImportName(methodId);
        byte[] answer = Send(MessageWriter.Write([name, .. arguments]))
            ?? throw new DllNotFoundException($"'{name}' is a function of the host, and this program has no host.");
        object[] parts = MessageReader.Read(answer);
        return (Outcome)(int)parts[0] switch
        {
            Outcome.Value => Converted(parts[1], RuntimeType.FromId(Members.ResultType(methodId)), name),
            Outcome.Missing => throw new EntryPointNotFoundException($"The host has no function '{name}'."),
            _ => throw new ExternalException((string)parts[1]),
        };
    }

    private static object Converted(object result, Type type, string name)
    {
        object value = result;
        return type == typeof(void) || HostConversions.Convert(ref value, type) != HostConversions.Impossible
            ? value
            : throw new InvalidCastException(
                $"The host's '{name}' returned {HostConversions.Describe(result)}, which is no '{type}'.");
    }

    /// <summary>Null if there is no host.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern byte[] Send(byte[] message);
}
