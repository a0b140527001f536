namespace System.Runtime.Interop;

/// <summary>A <see cref="StringBuilder"/> as a buffer with room for its capacity and a terminator.</summary>
internal sealed unsafe class StringBuilderForm(TextEncoding encoding, bool isIn) : PointerForm
{
    internal override byte* ToNative(object value)
    {
        int room = RoomFor((StringBuilder)value);
        var buffer = (byte*)NativeMemory.AllocZeroed((nuint)room);
        encoding.Write(((StringBuilder)value).Text, buffer, room);
        return buffer;
    }

    internal override object ToManaged(byte* pointer) => new StringBuilder(isIn ? encoding.Read(pointer) : "");

    protected override object Lend(object value, out byte* pointer)
    {
        byte[] buffer = NewBuffer(RoomFor((StringBuilder)value), out pointer);
        if (isIn)
            encoding.Write(((StringBuilder)value).Text, pointer, buffer.Length);
        return buffer;
    }

    protected override void TakeBack(byte* pointer, object loan)
    {
    }

    protected override void UpdateManaged(byte* pointer, object value, object loan) =>
        ((StringBuilder)value).Clear().Append(encoding.Read(pointer, ((byte[])loan).Length));

    protected override void UpdateNative(object value, byte* pointer)
    {
        ReadOnlySpan<char> text = ((StringBuilder)value).Text;
        encoding.Write(text, pointer, encoding.ByteCount(text) + encoding.UnitSize);
    }

    private int RoomFor(StringBuilder builder) => checked((builder.Capacity + 1) * encoding.MaxCharSize);
}
