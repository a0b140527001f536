namespace System.Runtime.Interop;

/// <summary>
/// Makes a blittable struct that stands in for a converted one in a call, so that the JIT alone knows the calling
/// convention. It has the same size, and the same kind of register for each part.
/// </summary>
internal static class Carriers
{
    private const int LargestInRegisters = 16;

    internal static Type Integer(int size) => size switch
    {
        1 => typeof(byte),
        2 => typeof(short),
        4 => typeof(int),
        8 => typeof(long),
        _ => Join(Integer(LargestPartOf(size)), Integer(size - LargestPartOf(size))),
    };

    internal static Type For(NativeForm form)
    {
        if (form.Size > LargestInRegisters)
            return Integer(form.Size);
        var scalars = new List<(int Offset, Type Type)>();
        form.AddScalars(scalars, 0);
        // One misaligned field sends the whole struct to memory.
        if (scalars.Exists(scalar => scalar.Offset % SizeOf(scalar.Type) != 0))
            return Append(Join(typeof(byte), typeof(short)), form.Size - 3);
        return form.Size <= 8
            ? Word(scalars, 0, form.Size)
            : Join(Word(scalars, 0, 8), Word(scalars, 8, form.Size - 8));
    }

    private static Type Word(List<(int Offset, Type Type)> scalars, int start, int size)
    {
        var inside = scalars.FindAll(scalar => scalar.Offset / 8 == start / 8);
        if (inside.Count == 0 || inside.Exists(scalar => scalar.Type != typeof(float) && scalar.Type != typeof(double)))
            return Integer(size);
        return size == 8 ? typeof(double) : Append(typeof(float), size - 4);
    }

    private static int SizeOf(Type type) => ((RuntimeType)type).Size;

    /// <summary>The greatest power of two below the size.</summary>
    private static int LargestPartOf(int size) => 1 << int.Log2(size - 1);

    private static Type Append(Type start, int size) => size == 0 ? start : Join(start, Integer(size));

    private static Type Join(Type first, Type second) => typeof(Pair<,>).MakeGenericType(first, second);

    [StructLayout(LayoutKind.Sequential, Pack = 1)]
    private struct Pair<TFirst, TSecond>
    {
        private TFirst _first;
        private TSecond _second;
    }
}
