namespace System;

/// <summary>A 128-bit identifier.</summary>
public readonly struct Guid : IComparable, IComparable<Guid>, IEquatable<Guid>, IFormattable
{
    public static readonly Guid Empty;
    private readonly uint _a;
    private readonly ushort _b;
    private readonly ushort _c;
    private readonly uint _d;
    private readonly uint _e;

    public Guid(string g)
    {
        this = Parse(g);
    }

    public Guid(byte[] b) : this(Require.Elements(b, nameof(b)))
    {
    }

    public Guid(ReadOnlySpan<byte> b)
    {
        this = b.Length == 16
            ? MemoryMarshal.Read<Guid>(b)
            : throw new ArgumentException("A GUID has sixteen bytes.", nameof(b));
    }

    public int Version => _c >> 12;

    public int Variant => (byte)_d >> 4;

    private ReadOnlySpan<byte> Bytes => MemoryMarshal.AsBytes(MemoryMarshal.CreateReadOnlySpan(in this, 1));

    public static Guid NewGuid()
    {
        var bytes = new byte[16];
        FillRandomly(ref bytes[0], bytes.Length);

        // Version 4, of the variant that RFC 4122 defines.
        bytes[7] = (byte)(bytes[7] & 0x0F | 0x40);
        bytes[8] = (byte)(bytes[8] & 0x3F | 0x80);
        return new Guid(bytes);
    }

    public static Guid Parse(string input)
    {
        Require.NotNull(input, nameof(input));
        return TryParse(input, out Guid result) ? result : throw new FormatException("'" + input + "' is not a GUID.");
    }

    public static bool TryParse(string input, out Guid result)
    {
        string text = input?.Trim() ?? "";
        string digits = string.Concat(text.Replace("0x", "").Split('{', '}', '(', ')', '-', ','));
        bool isHex = digits.Length == 32 && Search.TrueForAll(digits.Text, char.IsAsciiHexDigit);
        Guid value = isHex ? new Guid(SwapFields(Convert.FromHexString(digits))) : default;
        bool isValid = isHex
            && Array.Exists(new[] { "N", "D", "B", "P", "X" }, format => value.IsWritten(text, format));
        result = isValid ? value : default;
        return isValid;
    }

    public static bool TryParseExact(string input, string format, out Guid result)
    {
        bool isValid = TryParse(input, out result) && result.IsWritten(input.Trim(), format);
        result = isValid ? result : default;
        return isValid;
    }

    public static bool operator ==(Guid a, Guid b) => a.Equals(b);

    public static bool operator !=(Guid a, Guid b) => !a.Equals(b);

    public bool Equals(Guid g) => Bytes.SequenceEqual(g.Bytes);

    public override bool Equals(object o) => o is Guid other && Equals(other);

    public override int GetHashCode() => (int)(_a ^ (uint)(_b | _c << 16) ^ _d ^ _e);

    public int CompareTo(Guid value) => Math.Sign(string.CompareOrdinal(ToString(), value.ToString()));

    public int CompareTo(object value) => value == null ? 1 : CompareTo(Require.Comparand<Guid>(value));

    public byte[] ToByteArray() => Bytes.ToArray();

    public byte[] ToByteArray(bool bigEndian) => bigEndian ? SwapFields(ToByteArray()) : ToByteArray();

    public override string ToString() => ToString(null);

    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format)
    {
        string digits = Convert.ToHexStringLower(SwapFields(ToByteArray()));
        string dashed = digits.Insert(20, "-").Insert(16, "-").Insert(12, "-").Insert(8, "-");
        return format?.ToUpperInvariant() switch
        {
            null or "" or "D" => dashed,
            "N" => digits,
            "B" => "{" + dashed + "}",
            "P" => "(" + dashed + ")",
            "X" =>
                $"{{0x{_a:x8},0x{_b:x4},0x{_c:x4},{{"
                    + string.Join(',', Array.ConvertAll(Bytes.Slice(8).ToArray(), part => $"0x{part:x2}"))
                    + "}}",
            _ => throw Errors.BadFormat(),
        };
    }

    private bool IsWritten(string text, string format) =>
        text.Equals(ToString(format), StringComparison.OrdinalIgnoreCase);

    /// <summary>The first three fields are little-endian in memory and big-endian in text.</summary>
    private static byte[] SwapFields(byte[] bytes)
    {
        Array.Reverse(bytes, 0, 4);
        Array.Reverse(bytes, 4, 2);
        Array.Reverse(bytes, 6, 2);
        return bytes;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern void FillRandomly(ref byte bytes, int count);
}
