using System.Numerics;

namespace System.Buffers.Text;

/// <summary>One form of base 64 (RFC 4648), for text of bytes or of characters.</summary>
internal readonly struct Base64Alphabet(string digits, bool isPadded, bool allowsSpareBits)
{
    private const string Common = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    private const sbyte Invalid = -1;
    public static readonly Base64Alphabet Standard = new(Common + "+/", isPadded: true, allowsSpareBits: false);
    public static readonly Base64Alphabet Lenient = new(Common + "+/", isPadded: true, allowsSpareBits: true);
    public static readonly Base64Alphabet Url = new(Common + "-_", isPadded: false, allowsSpareBits: false);
    private readonly string _digits = digits;
    private readonly sbyte[] _values = ValuesOf(digits);

    public static Exception Malformed() => new FormatException("The text is not valid base 64.");

    public OperationStatus Encode<T>(
        ReadOnlySpan<byte> bytes, Span<T> text, out int consumed, out int written, bool isFinalBlock)
        where T : IPrimitiveInteger<T>
    {
        int groups = Math.Min(bytes.Length / 3, text.Length / 4);
        for (int i = 0; i < groups; i++)
            Write(bytes[3 * i] << 16 | bytes[3 * i + 1] << 8 | bytes[3 * i + 2], text.Slice(4 * i, 4));

        (consumed, written) = (3 * groups, 4 * groups);
        int rest = bytes.Length - consumed;
        if (rest == 0 || (rest < 3 && !isFinalBlock))
            return rest == 0 ? OperationStatus.Done : OperationStatus.NeedMoreData;

        int length = isPadded ? 4 : rest + 1;
        if (rest >= 3 || text.Length - written < length)
            return OperationStatus.DestinationTooSmall;

        text.Slice(written, length).Fill(T.From('='));
        Write(bytes[consumed] << 16 | (rest > 1 ? bytes[consumed + 1] << 8 : 0), text.Slice(written, rest + 1));
        (consumed, written) = (bytes.Length, written + length);
        return OperationStatus.Done;
    }

    public OperationStatus Decode<T>(
        ReadOnlySpan<T> text, Span<byte> bytes, out int consumed, out int written, bool isFinalBlock)
        where T : IPrimitiveInteger<T>
    {
        for (written = 3 * DecodeWholeGroups(text, bytes), consumed = written / 3 * 4; ;)
        {
            int end = ReadGroup(text, consumed, out int bits, out int count, out int padding);
            bool isLast = count < 4;
            if (end < 0 || (isLast && count + padding > 0 && !isFinalBlock))
                return end < 0 || padding > 0 ? OperationStatus.InvalidData : OperationStatus.NeedMoreData;
            if (isLast && !IsEnding(bits, count, padding))
                return OperationStatus.InvalidData;
            if (bytes.Length - written < count - 1)
                return OperationStatus.DestinationTooSmall;

            for (int i = 1; i < count; i++)
                bytes[written++] = (byte)(bits >> (6 * count - 8 * i));
            consumed = end;
            if (isLast)
                return OperationStatus.Done;
        }
    }

    /// <summary>The bytes of a whole text, or null if it is not valid.</summary>
    public byte[] DecodeAll<T>(ReadOnlySpan<T> text) where T : IPrimitiveInteger<T>
    {
        var bytes = new byte[text.Length * 3L / 4];
        bool isValid = Decode(text, bytes, out _, out int written, isFinalBlock: true) == OperationStatus.Done;
        Array.Resize(ref bytes, written);
        return isValid ? bytes : null;
    }

    public bool IsValid<T>(ReadOnlySpan<T> text, out int decodedLength) where T : IPrimitiveInteger<T> =>
        Nullable.TryGet(DecodeAll(text)?.Length, out decodedLength);

    private static sbyte[] ValuesOf(string digits)
    {
        var values = new sbyte[128];
        values.AsSpan().Fill(Invalid);
        for (int i = 0; i < digits.Length; i++)
            values[digits[i]] = (sbyte)i;
        return values;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Write<T>(int bits, Span<T> text) where T : IPrimitiveInteger<T>
    {
        for (int i = 0; i < text.Length; i++)
            text[i] = T.From(_digits[bits >> (18 - 6 * i) & 63]);
    }

    /// <summary>Decodes for as long as there are only digits, and returns the number of groups.</summary>
    private int DecodeWholeGroups<T>(ReadOnlySpan<T> text, Span<byte> bytes) where T : IPrimitiveInteger<T>
    {
        int count = 0;
        for (int most = Math.Min(text.Length / 4, bytes.Length / 3); count < most; count++)
        {
            ReadOnlySpan<T> group = text.Slice(4 * count, 4);
            int bits = ValueOf(group[0]) << 18 | ValueOf(group[1]) << 12 | ValueOf(group[2]) << 6 | ValueOf(group[3]);
            if (bits < 0)
                break;
            (bytes[3 * count], bytes[3 * count + 1], bytes[3 * count + 2]) = ((byte)(bits
                >> 16), (byte)(bits >> 8), (byte)bits);
        }

        return count;
    }

    /// <summary>The value of a digit, or -1.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int ValueOf<T>(T digit) =>
        Conversion.TryBits(digit, out long unit) && (ulong)unit < (ulong)_values.Length ? _values[unit] : Invalid;

    /// <summary>
    /// Reads four digits, or all that remain, and returns where it stopped: -1 for a character out of place.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int ReadGroup<T>(ReadOnlySpan<T> text, int index, out int bits, out int count, out int padding)
    {
        for (bits = count = padding = 0; index < text.Length && count < 4; index++)
        {
            Conversion.TryBits(text[index], out long unit);
            int value = ValueOf(text[index]);
            if (value != Invalid && padding == 0)
                (bits, count) = (bits << 6 | value, count + 1);
            else if (unit == '=')
                padding++;
            else if (unit is not (' ' or '\t' or '\r' or '\n'))
                return -1;
        }

        return index;
    }

    private bool IsEnding(int bits, int count, int padding) =>
        count + padding == 0
            || (count >= 2 && (isPadded ? count + padding == 4 : count + padding <= 4)
            && (allowsSpareBits || (bits & (count == 2 ? 15 : 3)) == 0));
}
