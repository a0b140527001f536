namespace System.Runtime.Interop;

/// <summary>An instance of a class with a layout, as a struct inside another.</summary>
internal sealed unsafe class InlineClassForm(RuntimeType type, StructureForm fields)
    : NativeForm(fields.Size, fields.Alignment)
{
    internal override void Write(ref byte managed, byte* native)
    {
        if (Variable<object>(ref managed) is { } instance)
            fields.Write(ref BoxedData.Of(instance), native);
        else
            NativeMemory.Clear(native, (nuint)Size);
    }

    internal override void Read(byte* native, ref byte managed) =>
        fields.Read(native, ref BoxedData.Of(Variable<object>(ref managed) = type.Allocate()));

    internal override void Release(byte* native) => fields.Release(native);

    internal override void AddScalars(List<(int Offset, Type Type)> scalars, int offset) =>
        fields.AddScalars(scalars, offset);
}
