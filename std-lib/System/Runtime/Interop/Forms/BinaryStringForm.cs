namespace System.Runtime.Interop;

/// <summary>A string as a <c>BSTR</c>: terminated text, just after its size in bytes.</summary>
internal sealed unsafe class BinaryStringForm(TextEncoding encoding) : PointerForm
{
    /// <summary>The text starts this far into a block from <c>malloc</c>, as on .NET.</summary>
    private const int Prefix = 8;

    internal override byte* ToNative(object value)
    {
        int room = checked(encoding.ByteCount((string)value) + sizeof(char));
        byte* text = (byte*)NativeMemory.AllocZeroed((nuint)room + Prefix) + Prefix;
        ((int*)text)[-1] = encoding.Write((string)value, text, room);
        return text;
    }

    internal override object ToManaged(byte* pointer) => encoding.Decode(pointer, ((int*)pointer)[-1]);

    internal override void Free(byte* pointer) => NativeMemory.Free(pointer - Prefix);
}
