namespace System.Reflection;

/// <summary>Reads the little-endian values and counted strings of a blob.</summary>
internal sealed class BlobReader
{
    private const byte NullString = 0xff;

    // Indexed by element type, from Boolean on.
    private static readonly Type[] s_primitives =
    [
        typeof(bool), typeof(char), typeof(sbyte), typeof(byte), typeof(short), typeof(ushort), typeof(int),
        typeof(uint), typeof(long), typeof(ulong), typeof(float), typeof(double), typeof(string),
    ];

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

    /// <summary>Reads an unsigned number, in the form of ECMA-335 II.23.2.</summary>
    internal int ReadCompressed()
    {
        int number = ReadByte();
        // The high bits of the first byte say how many more there are.
        int more = number < 0x80 ? 0 : number < 0xc0 ? 1 : 3;
        number &= more == 0 ? 0x7f : 0x3f;
        while (more-- > 0)
            number = number << 8 | ReadByte();
        return number;
    }

    internal string ReadString()
    {
        if (ReadByte() == NullString)
            return null;
        _position--;
        int length = ReadCompressed();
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
