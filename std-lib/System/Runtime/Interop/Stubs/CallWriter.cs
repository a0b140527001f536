using System.Runtime.Emit;

namespace System.Runtime.Interop;

/// <summary>
/// Writes the stub of a call from managed code to C: convert, call, convert back, and always clean up.
/// </summary>
internal sealed class CallWriter : StubWriter
{
    /// <summary>
    /// For each parameter that needs converting, its native value, and its loan if it is passed by value.
    /// </summary>
    private readonly Local[] _natives, _loans;
    private readonly Local _nativeResult;

    private CallWriter(NativeSignature signature, int firstArgument) : base(signature, firstArgument)
    {
        _natives = Array.ConvertAll(
            signature.Parameters, it => it.Form.IsBlittable ? null : Code.NewLocal(it.Form.Carrier));
        _loans = new Local[_natives.Length];
        _nativeResult = Code.NewLocal(signature.Result?.NativeType ?? typeof(void));
    }

    /// <summary>Returns the id of a static method with the managed signature.</summary>
    /// <param name="leading">Parameters that the stub takes before the declared ones.</param>
    /// <param name="pushTarget">Pushes the C function, or for a COM method the interface pointer and the
    /// function.</param>
    internal static int Write(NativeSignature signature, Type[] leading, Action<MethodWriter> pushTarget)
    {
        var writer = new CallWriter(signature, leading.Length);
        writer.WriteBody(pushTarget);
        Type[] parameters = [.. leading, .. Array.ConvertAll(signature.Parameters, Type (it) => it.Type)];
        return writer.Code.Define(typeof(CallWriter), signature.ResultType, parameters);
    }

    private void WriteBody(Action<MethodWriter> pushTarget)
    {
        pushTarget(Code);
        Local function = Code.Save(typeof(nint));
        Local self = Signature.IsComMethod ? Code.Save(typeof(nint)) : null;
        JumpTarget done = Code.NewTarget();
        int start = Code.Offset;
        ForEachConverted(ConvertArgument);
        WriteCall(function, self);
        ForEachConverted(ConvertBack);
        Local result = ConvertResult();
        int end = Code.Emit(Op.Leave, done).Offset;
        ForEachConverted(CleanUp);
        if (result != _nativeResult)
            Call(Signature.Result.Form, nameof(NativeForm.Release), () => PointerTo(_nativeResult));
        // The wrapper of a COM object must not be finalised while its interface is in use.
        if (self is not null)
            Code.Argument(0).Emit(Op.Call, MethodOf(typeof(GC), nameof(GC.KeepAlive)));
        Code.Emit(Op.Endfinally).EndHandler(MethodWriter.Handler.Finally, start, end, end, 0);
        Code.Mark(done).Load(result is null ? [] : [result]).Emit(Op.Ret);
    }

    private void ForEachConverted(Action<NativeParameter, int> write)
    {
        for (int index = 0; index < _natives.Length; index++)
        {
            if (_natives[index] is not null)
                write(Signature.Parameters[index], index);
        }
    }

    private void ConvertArgument(NativeParameter parameter, int index)
    {
        if (parameter.IsByRef && !parameter.IsIn)
            return;
        Call(parameter.Form, parameter.IsByRef ? nameof(NativeForm.Write) : nameof(NativeForm.Lend), () =>
        {
            PushVariable(index);
            PointerTo(_natives[index]);
        });
        _loans[index] = parameter.IsByRef ? null : Code.Save(typeof(object));
    }

    private void WriteCall(Local function, Local self)
    {
        Local errno = Signature.SetsLastError ? ClearErrno() : null;
        Code.Load(self is null ? [] : [self]);
        for (int index = 0; index < _natives.Length; index++)
        {
            if (_natives[index] is not { } native)
                Argument(index);
            else if (Signature.Parameters[index].IsByRef)
                PointerTo(native);
            else
                Code.Load(native);
        }
        if (Signature.ReturnsHResult && _nativeResult is not null)
            PointerTo(_nativeResult);
        // A reference that is passed as it is keeps its type, so that the JIT keeps its object alive.
        Type[] parameters = Signature.NativeParameterTypes(it => it.Form.IsBlittable ? it.Type : it.NativeType);
        int pointer =
            Declarations.PointerTypeFor(((RuntimeType)Signature.NativeResultType)._id, RuntimeType.ToIds(parameters));
        Code.Load(function).Emit(Op.Calli, RuntimeType.FromId(pointer));
        Local returned = Code.Save(Signature.NativeResultType);
        if (errno is not null)
        {
            Code.Load(errno).Emit(Op.Ldobj, typeof(int));
            Code.Emit(Op.Call, MethodOf(typeof(Marshal), nameof(Marshal.SetLastPInvokeError)));
        }
        if (Signature.ReturnsHResult)
            Code.Load(returned).Emit(Op.Call, MethodOf(typeof(HResults), nameof(HResults.Check)));
        else
            Code.Move(returned, _nativeResult);
    }

    /// <summary>Returns a local with its address: a call to fetch that later could change it.</summary>
    private Local ClearErrno()
    {
        Local errno = Code.Emit(Op.Call, MethodOf(typeof(Marshal), nameof(Marshal.ErrnoAddress))).Save(typeof(nint));
        Code.Load(errno).Int32(0).Emit(Op.Stobj, typeof(int));
        return errno;
    }

    private void ConvertBack(NativeParameter parameter, int index)
    {
        void PushBoth()
        {
            PointerTo(_natives[index]);
            PushVariable(index);
        }

        if (parameter is { IsOut: true, IsByRef: true })
        {
            if (!parameter.IsIn)
                Argument(index).Emit(Op.Initobj, parameter.VariableType);
            Read(parameter, nameof(ArrayForm.TakeCounted), PushBoth);
        }
        else if (parameter.IsOut)
        {
            Call(parameter.Form, nameof(NativeForm.UpdateManaged), () =>
            {
                PushBoth();
                Code.Load(_loans[index]);
            });
        }
    }

    private Local ConvertResult()
    {
        if (Signature.Result is not { Form.IsBlittable: false } result)
            return _nativeResult;
        Local managed = Code.NewLocal(result.Type);
        Call(result.Form, nameof(NativeForm.Read), () => PointerTo(_nativeResult).Address(managed));
        return managed;
    }

    private void CleanUp(NativeParameter parameter, int index)
    {
        if (parameter.IsByRef)
        {
            Call(parameter.Form, nameof(NativeForm.Release), () => PointerTo(_natives[index]));
            return;
        }
        Call(parameter.Form, nameof(NativeForm.EndLoan), () => PointerTo(_natives[index]).Load(_loans[index]));
        Code.Load(_loans[index]).Emit(Op.Call, MethodOf(typeof(GC), nameof(GC.KeepAlive)));
    }

    private MethodWriter PushVariable(int index) =>
        Signature.Parameters[index].IsByRef ? Argument(index) : ArgumentAddress(index);
}
