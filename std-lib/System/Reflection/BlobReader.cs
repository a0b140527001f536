namespace System.Reflection;

/// <summary>Reads the little-endian values and counted strings of a blob.</summary>
internal sealed class BlobReader
{
    private const byte NullString = 0xff;

    // Indexed by element type, from Boolean on.
    private static readonly Type[] s_primitives =
    {
        typeof(bool), typeof(char), typeof(sbyte), typeof(byte), typeof(short), typeof(
            ushort), typeof(int), typeof(uint),
        typeof(long), typeof(ulong), typeof(float), typeof(double), typeof(string),
    };

    private readonly byte[] _bytes;
    private int _position;

    internal BlobReader(byte[] bytes) => _bytes = bytes;

    internal int Remaining => _bytes.Length - _position;

    internal static Type PrimitiveType(ElementType element) =>
        element is >= ElementType.Boolean and <= ElementType.String
        ? s_primitives[element - ElementType.Boolean]
        : throw new CustomAttributeFormatException();

    internal byte ReadByte() => _bytes[Take(1)];

    /// <summary>Reads a number, a character, a Boolean or an enum.</summary>
    internal object ReadPrimitive(Type type)
    {
        var exact = (RuntimeType)type;
        return type.IsPrimitive || type.IsEnum
            ? exact.Box(ref _bytes[Take(exact.Size)])
            : throw new CustomAttributeFormatException();
    }

    internal string ReadString()
    {
        int length = ReadByte();
        if (length == NullString)
            return null;
        // The high bits of the first byte say how many more make up the length.
        int more = length < 0x80 ? 0 : length < 0xc0 ? 1 : 3;
        length &= more == 0 ? 0x7f : 0x3f;
        while (more-- > 0)
            length = length << 8 | ReadByte();
        return Encoding.UTF8.GetString(_bytes, Take(length), length);
    }

    private int Take(int count)
    {
        if (count > Remaining)
            throw new CustomAttributeFormatException();
        _position += count;
        return _position - count;
    }
}
