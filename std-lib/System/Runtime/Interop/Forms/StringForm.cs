namespace System.Runtime.Interop;

/// <summary>A string as a pointer to terminated text.</summary>
internal sealed unsafe class StringForm(TextEncoding encoding) : PointerForm
{
    /// <summary>Up to this length, allowing for the worst case is cheaper than counting.</summary>
    private const int ShortLength = 256;

    internal override byte* ToNative(object value) => encoding.Allocate((string)value);

    internal override object ToManaged(byte* pointer) => encoding.Read(pointer);

    protected override object Lend(object value, out byte* pointer)
    {
        var text = Unsafe.As<string>(value);
        if (encoding.UnitSize == sizeof(char))
        {
            pointer = (byte*)Unsafe.AsPointer(ref Unsafe.AsRef(in text.GetPinnableReference()));
            return text;
        }
        int size = text.Length <= ShortLength ? text.Length * encoding.MaxCharSize : encoding.ByteCount(text);
        byte[] buffer = NewBuffer(size + 1, out pointer);
        encoding.Write(text, pointer, buffer.Length);
        return buffer;
    }

    protected override void TakeBack(byte* pointer, object loan)
    {
    }
}
