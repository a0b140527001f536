namespace System.Runtime.Interop;

/// <summary>A <see cref="HandleRef"/> as its handle, whose owner stays alive during the call.</summary>
internal sealed unsafe class HandleRefForm() : NativeForm(sizeof(void*))
{
    internal override void Write(ref byte managed, byte* native) =>
        *(nint*)native = Variable<HandleRef>(ref managed).Handle;

    internal override void Read(byte* native, ref byte managed) =>
        throw new MarshalDirectiveException("A HandleRef can only be passed from managed code to native code.");

    internal override object Lend(ref byte managed, byte* native)
    {
        Write(ref managed, native);
        return Variable<HandleRef>(ref managed).Wrapper;
    }
}
