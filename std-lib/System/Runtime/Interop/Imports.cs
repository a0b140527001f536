using System.Reflection;
using System.Runtime.Emit;

namespace System.Runtime.Interop;

/// <summary>Gives compiled code what to call for a <c>DllImport</c> method or an unmanaged function pointer.</summary>
internal static class Imports
{
    private static readonly Dictionary<RuntimeType, nint> s_pointerStubs = new();

    /// <summary>The C function if the JIT calls it directly, and otherwise the entry of a stub for it.</summary>
    internal static nint Resolve(int methodId, bool isDirect)
    {
        var method = (MethodInfo)MethodBase.FromId(methodId);
        if (isDirect)
            return FunctionOf(method);
        NativeSignature signature = NativeSignature.OfImport(method);
        long function = FunctionOf(method);
        return Members.Entry(CallWriter.Write(signature, [], code => code.Int64(function).Emit(Op.ConvU)));
    }

    /// <summary>The entry of a stub that takes a function pointer of this type, and then its arguments.</summary>
    internal static nint StubForPointer(RuntimeType type)
    {
        lock (s_pointerStubs)
        {
            if (!s_pointerStubs.TryGetValue(type, out nint entry))
            {
                int stub = CallWriter.Write(new NativeSignature(type), [typeof(nint)], code => code.Argument(0));
                s_pointerStubs[type] = entry = Members.Entry(stub);
            }
            return entry;
        }
    }

    private static nint FunctionOf(MethodInfo method)
    {
        string library = Declarations.ImportLibrary(method._id), name = Declarations.ImportName(method._id);
        nint function = Libraries.Export(Libraries.ForImport(library, method), name);
        return function != 0
            ? function
            : throw new EntryPointNotFoundException($"The library '{library}' has no function '{name}'.");
    }
}
