namespace System.Runtime.Interop;

/// <summary>A value that C lays out as the runtime does.</summary>
internal sealed unsafe class BlittableForm(RuntimeType type) : NativeForm(type.Size, Declarations.Alignment(type._id))
{
    internal override bool IsBlittable => true;

    internal override Type Carrier => type;

    internal override void Write(ref byte managed, byte* native) =>
        Buffer.MoveBytes(ref *native, ref managed, (nuint)Size);

    internal override void Read(byte* native, ref byte managed) =>
        Buffer.MoveBytes(ref managed, ref *native, (nuint)Size);

    internal override void AddScalars(List<(int Offset, Type Type)> scalars, int offset)
    {
        if (type.IsPrimitive || type.IsEnum || !type.IsValueType)
        {
            base.AddScalars(scalars, offset);
            return;
        }
        int[] fields = Members.InstanceFields(type._id);
        foreach (int field in fields)
        {
            var element = new BlittableForm(RuntimeType.FromId(Members.FieldType(field)));
            int start = Members.FieldOffset(field);
            // A fixed buffer and an inline array declare only their first element.
            int count = fields.Length == 1 && start == 0 ? Size / element.Size : 1;
            for (int index = 0; index < count; index++)
                element.AddScalars(scalars, offset + start + index * element.Size);
        }
    }
}
