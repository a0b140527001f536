using System.Reflection;
using System.Runtime.Emit;
using System.Threading;

namespace System.Runtime.Interop;

/// <summary>What the stubs for both directions share: IL that calls the methods of forms.</summary>
/// <param name="firstArgument">The position of the first declared parameter among the stub's own.</param>
internal abstract class StubWriter(NativeSignature signature, int firstArgument)
{
    private const BindingFlags AnyMethod =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;

    private static readonly Lock s_gate = new();

    /// <summary>Every form that a stub uses. A stub's IL can hold no object, so it holds an index here.</summary>
    private static NativeForm[] s_forms = new NativeForm[16];
    private static int s_formCount;

    protected MethodWriter Code { get; } = new();

    protected NativeSignature Signature => signature;

    /// <summary>A method that is not overloaded.</summary>
    internal static MethodInfo MethodOf(Type type, string name) => type.GetMethod(name, AnyMethod);

    protected MethodWriter Argument(int parameter) => Code.Argument(firstArgument + parameter);

    protected MethodWriter ArgumentAddress(int parameter) => Code.ArgumentAddress(firstArgument + parameter);

    protected MethodWriter PointerTo(Local local) => Code.Address(local).Emit(Op.ConvU);

    /// <summary>Calls a method of a form, with the arguments that <paramref name="push"/> gives.</summary>
    protected void Call(NativeForm form, string name, Action push)
    {
        Code.Int32(Register(form)).Emit(Op.Call, MethodOf(typeof(StubWriter), nameof(FormAt)));
        push();
        // The exact method is known, so the JIT can inline it.
        MethodInfo declared = MethodOf(typeof(NativeForm), name) ?? MethodOf(form.GetType(), name);
        Code.Emit(Op.Call, MethodBase.FromId(Members.ResolveVirtual(RuntimeType.Of(form)._id, declared._id)));
    }

    /// <summary>Converts a native value. <paramref name="push"/> gives its address, and then the variable's.</summary>
    protected void Read(NativeParameter parameter, string readArray, Action push)
    {
        if (parameter.Form is not ArrayForm)
        {
            Call(parameter.Form, nameof(NativeForm.Read), push);
            return;
        }
        Call(parameter.Form, readArray, () =>
        {
            push();
            PushCount(parameter.Directive);
        });
    }

    /// <summary>An array's length is the sum of what its directive gives, and without either is one.</summary>
    private void PushCount(MarshalDirective directive)
    {
        Code.Int32(directive.SizeConst ?? (directive.SizeParameter is null ? 1 : 0));
        if (directive.SizeParameter is not int index)
            return;
        Argument(index);
        if (signature.Parameters[index] is { IsByRef: true } length)
            Code.Emit(Op.Ldobj, length.VariableType);
        Code.Emit(Op.ConvOvfI4).Emit(Op.AddOvf);
    }

    private static int Register(NativeForm form)
    {
        lock (s_gate)
        {
            if (s_formCount == s_forms.Length)
                Array.Resize(ref s_forms, 2 * s_formCount);
            s_forms[s_formCount] = form;
            return s_formCount++;
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static NativeForm FormAt(int index) => s_forms[index];
}
