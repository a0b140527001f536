using System.Reflection;
using System.Runtime.Emit;

namespace System.Runtime.Interop;

/// <summary>The target of a delegate that calls a C function.</summary>
internal sealed class NativeFunction(nint address)
{
    private static readonly Dictionary<RuntimeType, nint> s_stubs = new();

    internal nint Address() => address;

    /// <summary>A pointer that was made from a delegate gives that delegate back.</summary>
    internal static Delegate DelegateFor(nint function, RuntimeType type)
    {
        if (Callbacks.DelegateAt(function) is { } original && type.IsInstanceOfType(original))
            return original;
        if (type.IsAbstract)
            throw new ArgumentException($"A pointer to a C function cannot become a '{type}', which has no signature.");
        var made = (Delegate)type.Allocate();
        made._target = new NativeFunction(function);
        made._entry = made._method = StubFor(type);
        return made;
    }

    private static nint StubFor(RuntimeType type)
    {
        lock (s_stubs)
        {
            if (!s_stubs.TryGetValue(type, out nint entry))
            {
                MethodInfo getAddress = StubWriter.MethodOf(typeof(NativeFunction), nameof(Address));
                int stub = CallWriter.Write(
                    NativeSignature.OfDelegate(type),
                    [typeof(NativeFunction)],
                    code => code.Argument(0).Emit(Op.Call, getAddress));
                s_stubs[type] = entry = Members.Entry(stub);
            }
            return entry;
        }
    }
}
