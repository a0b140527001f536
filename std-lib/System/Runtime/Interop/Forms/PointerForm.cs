namespace System.Runtime.Interop;

/// <summary>An object that is a pointer in C. Null is null on both sides, so no derived class sees one.</summary>
internal abstract unsafe class PointerForm() : NativeForm(sizeof(void*))
{
    internal sealed override void Write(ref byte managed, byte* native) =>
        *(byte**)native = Variable<object>(ref managed) is { } value ? ToNative(value) : null;

    internal sealed override void Read(byte* native, ref byte managed) =>
        Variable<object>(ref managed) = *(byte**)native == null ? null : ToManaged(*(byte**)native);

    internal sealed override void Release(byte* native)
    {
        if (*(byte**)native != null)
            Free(*(byte**)native);
    }

    internal sealed override object Lend(ref byte managed, byte* native) =>
        Variable<object>(ref managed) is { } value ? Lend(value, out *(byte**)native) : null;

    internal sealed override void UpdateManaged(byte* native, ref byte managed, object loan)
    {
        if (loan is not null)
            UpdateManaged(*(byte**)native, Variable<object>(ref managed), loan);
    }

    internal sealed override void EndLoan(byte* native, object loan)
    {
        if (loan is not null)
            TakeBack(*(byte**)native, loan);
    }

    internal sealed override void UpdateNative(ref byte managed, byte* native)
    {
        if (Variable<object>(ref managed) is { } value)
            UpdateNative(value, *(byte**)native);
    }

    internal abstract byte* ToNative(object value);

    internal abstract object ToManaged(byte* pointer);

    internal virtual void Free(byte* pointer) => NativeMemory.Free(pointer);

    /// <summary>Returns a loan that is not null.</summary>
    protected virtual object Lend(object value, out byte* pointer)
    {
        pointer = ToNative(value);
        return value;
    }

    protected virtual void TakeBack(byte* pointer, object loan) => Free(pointer);

    protected virtual void UpdateManaged(byte* pointer, object value, object loan)
    {
    }

    protected virtual void UpdateNative(object value, byte* pointer)
    {
    }

    /// <summary>Zeroed memory that lasts as long as the result. Objects do not move, so it needs no pinning.</summary>
    protected static byte[] NewBuffer(int size, out byte* pointer)
    {
        var buffer = new byte[size];
        pointer = (byte*)Unsafe.AsPointer(ref MemoryMarshal.GetArrayDataReference(buffer));
        return buffer;
    }
}
