namespace System.Runtime.Interop;

/// <summary>A string as an array of characters in a struct. Text that is too long is cut short.</summary>
internal sealed unsafe class InlineStringForm(TextEncoding encoding, int length)
    : NativeForm(checked(length * encoding.UnitSize), encoding.UnitSize)
{
    internal override void Write(ref byte managed, byte* native)
    {
        ReadOnlySpan<char> text = Variable<string>(ref managed);
        text = text[..Math.Min(text.Length, length - 1)];
        // No character takes more than its share of the excess, so this removes no more than it must.
        while (encoding.ByteCount(text) + encoding.UnitSize - Size is int excess and > 0)
            text = text[..^Math.Max(excess / encoding.MaxCharSize, 1)];
        NativeMemory.Clear(native, (nuint)Size);
        encoding.Write(text, native, Size);
    }

    internal override void Read(byte* native, ref byte managed) =>
        Variable<string>(ref managed) = encoding.Read(native, Size);

    internal override void AddScalars(List<(int Offset, Type Type)> scalars, int offset)
    {
        for (int index = 0; index < length; index++)
            scalars.Add((offset + index * encoding.UnitSize, Carriers.Integer(encoding.UnitSize)));
    }
}
