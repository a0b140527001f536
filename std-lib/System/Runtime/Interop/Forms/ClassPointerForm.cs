namespace System.Runtime.Interop;

/// <summary>An instance of a class with a layout, as a pointer to a struct.</summary>
internal sealed unsafe class ClassPointerForm(RuntimeType type, StructureForm declared, bool isIn) : PointerForm
{
    internal override byte* ToNative(object value)
    {
        var block = (byte*)NativeMemory.AllocZeroed((nuint)declared.Size);
        declared.Write(ref BoxedData.Of(value), block);
        return block;
    }

    internal override object ToManaged(byte* pointer)
    {
        object instance = type.Allocate();
        declared.Read(pointer, ref BoxedData.Of(instance));
        return instance;
    }

    internal override void Free(byte* pointer)
    {
        declared.Release(pointer);
        base.Free(pointer);
    }

    /// <summary>An instance of a derived class is passed whole. One that needs no conversion is not copied.</summary>
    protected override object Lend(object value, out byte* pointer)
    {
        RuntimeType actual = RuntimeType.Of(value);
        StructureForm fields = actual == type ? declared : StructureForm.Of(actual) ?? declared;
        if (fields.IsBlittable)
        {
            pointer = (byte*)Unsafe.AsPointer(ref BoxedData.Of(value));
            return value;
        }
        var loan = new Copy(fields, NewBuffer(fields.Size, out pointer), value);
        if (isIn)
            fields.Write(ref BoxedData.Of(value), pointer);
        return loan;
    }

    protected override void TakeBack(byte* pointer, object loan) => (loan as Copy)?.Fields.Release(pointer);

    protected override void UpdateManaged(byte* pointer, object value, object loan) =>
        (loan as Copy)?.Fields.Read(pointer, ref BoxedData.Of(value));

    protected override void UpdateNative(object value, byte* pointer) =>
        declared.Write(ref BoxedData.Of(value), pointer);

    private sealed record Copy(StructureForm Fields, byte[] Buffer, object Original);
}
