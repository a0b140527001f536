namespace System.Runtime.Interop;

/// <summary>A <c>char</c> as one byte of UTF-8, which can hold only ASCII.</summary>
internal sealed unsafe class NarrowCharForm() : NativeForm(1)
{
    internal override void Write(ref byte managed, byte* native)
    {
        char value = Variable<char>(ref managed);
        *native = char.IsAscii(value) ? (byte)value : Encoding.UTF8.GetBytes(value.ToString())[0];
    }

    internal override void Read(byte* native, ref byte managed) =>
        Variable<char>(ref managed) = char.IsAscii((char)*native) ? (char)*native : '\ufffd';
}
