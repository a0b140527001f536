namespace System.Runtime.Interop;

/// <summary>A <c>bool</c> as an integer of one, two or four bytes.</summary>
internal sealed unsafe class BooleanForm(int size, int truth) : NativeForm(size)
{
    internal override void Write(ref byte managed, byte* native)
    {
        int value = managed != 0 ? truth : 0;
        if (Size == 4)
            *(int*)native = value;
        else if (Size == 2)
            *(short*)native = (short)value;
        else
            *native = (byte)value;
    }

    internal override void Read(byte* native, ref byte managed) =>
        Variable<bool>(ref managed) = (Size == 4 ? *(int*)native : Size == 2 ? *(short*)native : *native) != 0;
}
