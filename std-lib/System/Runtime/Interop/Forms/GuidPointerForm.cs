namespace System.Runtime.Interop;

/// <summary>A <see cref="Guid"/> that is passed by its address.</summary>
internal sealed unsafe class GuidPointerForm() : NativeForm(sizeof(void*))
{
    internal override void Write(ref byte managed, byte* native)
    {
        *(void**)native = NativeMemory.Alloc((nuint)sizeof(Guid));
        **(Guid**)native = Variable<Guid>(ref managed);
    }

    internal override void Read(byte* native, ref byte managed) =>
        Variable<Guid>(ref managed) = *(Guid**)native == null ? default : **(Guid**)native;

    internal override void Release(byte* native) => NativeMemory.Free(*(void**)native);
}
