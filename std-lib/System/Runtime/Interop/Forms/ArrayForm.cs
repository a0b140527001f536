namespace System.Runtime.Interop;

/// <summary>
/// An array as a pointer to its first element. C's arrays have no length, so stubs read one through the methods here
/// that are given a count.
/// </summary>
internal sealed unsafe class ArrayForm(NativeElements elements, bool isIn) : PointerForm
{
    internal override byte* ToNative(object value)
    {
        var array = (Array)value;
        var block = (byte*)NativeMemory.AllocZeroed((nuint)array.Length, (nuint)elements.Form.Size);
        elements.Write(array, block, array.Length);
        return block;
    }

    internal override object ToManaged(byte* pointer) => throw new Diagnostics.UnreachableException();

    /// <summary>Reads an array that stays C's.</summary>
    internal void ReadCounted(byte* native, ref byte managed, int count)
    {
        Array array = *(byte**)native == null ? null : elements.NewArray(count);
        Variable<Array>(ref managed) = array is not null && isIn ? elements.Read(*(byte**)native, array) : array;
    }

    /// <summary>Reads an array that C has handed over, and frees what its elements own.</summary>
    internal void TakeCounted(byte* native, ref byte managed, int count)
    {
        byte* block = *(byte**)native;
        Variable<Array>(ref managed) = block == null ? null : elements.Read(block, elements.NewArray(count));
        elements.Release(block, block == null ? 0 : count);
    }

    protected override object Lend(object value, out byte* pointer)
    {
        var array = (Array)value;
        if (elements.Form.IsBlittable)
        {
            pointer = (byte*)Unsafe.AsPointer(ref array.AddressOf(0));
            return array;
        }
        byte[] buffer = NewBuffer(checked(array.Length * elements.Form.Size), out pointer);
        elements.Write(array, pointer, isIn ? array.Length : 0);
        return buffer;
    }

    protected override void TakeBack(byte* pointer, object loan)
    {
        if (!elements.Form.IsBlittable)
            elements.Release(pointer, ((byte[])loan).Length / elements.Form.Size);
    }

    protected override void UpdateManaged(byte* pointer, object value, object loan)
    {
        if (loan != value)
            elements.Read(pointer, (Array)value);
    }

    protected override void UpdateNative(object value, byte* pointer) =>
        elements.Write((Array)value, pointer, ((Array)value).Length);
}
