using System.Reflection;
using System.Runtime.Emit;

namespace System.Runtime.Interop;

/// <summary>Writes the stub of a call from C to a delegate or to a method of a COM interface.</summary>
internal sealed class CallbackWriter : StubWriter
{
    /// <summary>For each parameter that needs converting, its managed value.</summary>
    private readonly Local[] _values;
    private readonly Local _returned;

    private CallbackWriter(NativeSignature signature) : base(signature, firstArgument: signature.IsComMethod ? 2 : 1)
    {
        _values = Array.ConvertAll(
            signature.Parameters, it => it.Form.IsBlittable ? null : Code.NewLocal(it.VariableType));
        _returned = Code.NewLocal(signature.NativeResultType);
    }

    /// <summary>
    /// Returns the id of a static method that takes a cookie, and then the arguments of the C function.
    /// </summary>
    /// <param name="findTarget">Gives the object to call, from the cookie or else from the interface pointer.</param>
    internal static int Write(NativeSignature signature, MethodInfo method, MethodInfo findTarget)
    {
        var writer = new CallbackWriter(signature);
        writer.WriteBody(method, findTarget);
        Type[] parameters = [typeof(nint), .. signature.NativeParameterTypes(it => it.NativeType)];
        return writer.Code.Define(typeof(CallbackWriter), signature.NativeResultType, parameters);
    }

    private void WriteBody(MethodInfo method, MethodInfo findTarget)
    {
        for (int index = 0; index < _values.Length; index++)
            ConvertArgument(Signature.Parameters[index], index);
        Argument(-1).Emit(Op.Call, findTarget);
        for (int index = 0; index < _values.Length; index++)
        {
            if (_values[index] is not { } value)
                Argument(index);
            else if (Signature.Parameters[index].IsByRef)
                Code.Address(value);
            else
                Code.Load(value);
        }
        Local result = Code.Emit(Op.Callvirt, method).Save(Signature.ResultType);
        for (int index = 0; index < _values.Length; index++)
            ConvertBack(Signature.Parameters[index], index);
        if (result is not null)
            ConvertResult(result);
        if (Signature.IsComMethod)
            CatchAsHResult();
        Code.Load(_returned is null ? [] : [_returned]).Emit(Op.Ret);
    }

    private void ConvertArgument(NativeParameter parameter, int index)
    {
        if (_values[index] is not { } value || (parameter.IsByRef && !parameter.IsIn))
            return;
        UnlessNullReference(parameter, index, () =>
            Read(parameter, nameof(ArrayForm.ReadCounted), () => PushNative(parameter, index).Address(value)));
    }

    private void ConvertBack(NativeParameter parameter, int index)
    {
        if (_values[index] is not { } value || !parameter.IsOut)
            return;
        UnlessNullReference(parameter, index, () =>
        {
            if (parameter is { IsByRef: true, IsIn: true })
                Call(parameter.Form, nameof(NativeForm.Release), () => Argument(index));
            Call(parameter.Form, parameter.IsByRef ? nameof(NativeForm.Write) : nameof(NativeForm.UpdateNative), () =>
            {
                Code.Address(value);
                PushNative(parameter, index);
            });
        });
    }

    private void ConvertResult(Local result)
    {
        if (Signature is { ReturnsHResult: false, Result.Form.IsBlittable: true })
        {
            Code.Move(result, _returned);
            return;
        }
        JumpTarget done = Code.NewTarget();
        if (Signature.ReturnsHResult)
            Argument(_values.Length).Emit(Op.Brfalse, done);
        Call(Signature.Result.Form, nameof(NativeForm.Write), () =>
        {
            Code.Address(result);
            if (Signature.ReturnsHResult)
                Argument(_values.Length);
            else
                PointerTo(_returned);
        });
        Code.Mark(done);
    }

    /// <summary>Protects all that has been written. A method that has no HRESULT to return gives zero.</summary>
    private void CatchAsHResult()
    {
        JumpTarget done = Code.NewTarget();
        int end = Code.Emit(Op.Leave, done).Offset;
        if (_returned?.Type == typeof(int) || _returned?.Type == typeof(uint))
            Code.Emit(Op.Call, MethodOf(typeof(Marshal), nameof(Marshal.GetHRForException))).Store(_returned);
        else
            Code.Emit(Op.Pop);
        Code.Emit(Op.Leave, done).EndHandler(
            MethodWriter.Handler.Catch, 0, end, end, MethodWriter.TokenOf(typeof(Exception)));
        Code.Mark(done);
    }

    private void UnlessNullReference(NativeParameter parameter, int index, Action write)
    {
        JumpTarget done = Code.NewTarget();
        if (parameter.IsByRef)
            Argument(index).Emit(Op.Brfalse, done);
        write();
        Code.Mark(done);
    }

    private MethodWriter PushNative(NativeParameter parameter, int index) =>
        parameter.IsByRef ? Argument(index) : ArgumentAddress(index).Emit(Op.ConvU);
}
