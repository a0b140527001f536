namespace System.Runtime.Interop;

/// <summary>An array of a fixed length in a struct.</summary>
internal sealed unsafe class InlineArrayForm(NativeElements elements, int length)
    : NativeForm(checked(length * elements.Form.Size), elements.Form.Alignment)
{
    internal override void Write(ref byte managed, byte* native)
    {
        Array array = Variable<Array>(ref managed);
        if (array is null)
            NativeMemory.Clear(native, (nuint)Size);
        else if (array.Length >= length)
            elements.Write(array, native, length);
        else
            throw new ArgumentException($"An array of {array.Length} elements cannot fill a field of {length}.");
    }

    internal override void Read(byte* native, ref byte managed) =>
        Variable<Array>(ref managed) = elements.Read(native, elements.NewArray(length));

    internal override void Release(byte* native) => elements.Release(native, length);

    internal override void AddScalars(List<(int Offset, Type Type)> scalars, int offset)
    {
        for (int index = 0; index < length; index++)
            elements.Form.AddScalars(scalars, offset + index * elements.Form.Size);
    }
}
