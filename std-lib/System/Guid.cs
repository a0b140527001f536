using System.Buffers.Binary;

namespace System;

/// <summary>A 128-bit identifier.</summary>
public readonly partial struct Guid : IComparable, IComparable<Guid>, IEquatable<Guid>
{
    public static readonly Guid Empty;
    private readonly uint _a;
    private readonly ushort _b;
    private readonly ushort _c;
    private readonly uint _d;
    private readonly uint _e;

    public Guid(byte[] b) : this(Require.Elements(b, nameof(b)))
    {
    }

    public Guid(ReadOnlySpan<byte> b)
    {
        this = b.Length == 16
            ? MemoryMarshal.Read<Guid>(b)
            : throw new ArgumentException("A GUID has sixteen bytes.", nameof(b));
    }

    public Guid(ReadOnlySpan<byte> b, bool bigEndian) => this = bigEndian ? new Guid(b).Swapped : new Guid(b);

    public Guid(string g) => this = Parse(Require.Text(g, nameof(g)));

    public Guid(int a, short b, short c, byte[] d) : this((uint)a, (ushort)b, (ushort)c, Require.Elements(d, nameof(d)))
    {
    }

    public Guid(int a, short b, short c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
        : this((uint)a, (ushort)b, (ushort)c, [d, e, f, g, h, i, j, k])
    {
    }

    public Guid(uint a, ushort b, ushort c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
        : this(a, b, c, [d, e, f, g, h, i, j, k])
    {
    }

    private Guid(uint a, ushort b, ushort c, ReadOnlySpan<byte> d)
    {
        if (d.Length != 8)
            Throw.Argument("The last part of a GUID has eight bytes.", nameof(d));
        (_a, _b, _c, _d, _e) = (a, b, c, BitConverter.ToUInt32(d), BitConverter.ToUInt32(d[4..]));
    }

    public static Guid AllBitsSet => FromNumber(UInt128.MaxValue);

    public int Version => _c >> 12;

    public int Variant => (byte)_d >> 4;

    private ReadOnlySpan<byte> Bytes => MemoryMarshal.AsBytes(MemoryMarshal.CreateReadOnlySpan(in this, 1));

    /// <summary>The first three fields are little-endian in memory and big-endian in text.</summary>
    private Guid Swapped =>
        new(
            BinaryPrimitives.ReverseEndianness(_a),
            BinaryPrimitives.ReverseEndianness(_b),
            BinaryPrimitives.ReverseEndianness(_c),
            Bytes[8..]);

    /// <summary>The digits as one number, whose order is that of identifiers.</summary>
    private UInt128 Number =>
        new((ulong)_a << 32 | (uint)_b << 16 | _c, BinaryPrimitives.ReverseEndianness((ulong)_e << 32 | _d));

    public static Guid NewGuid() => Random(version: 4, 0, 0);

    public static Guid CreateVersion7() => CreateVersion7(DateTimeOffset.UtcNow);

    public static Guid CreateVersion7(DateTimeOffset timestamp) =>
        Random(
            version: 7,
            (ulong)Require.NotNegative(timestamp.ToUnixTimeMilliseconds(), nameof(timestamp)) << 16,
            ~0xFFFFul);

    public static bool operator ==(Guid a, Guid b) => a.Equals(b);

    public static bool operator !=(Guid a, Guid b) => !a.Equals(b);

    public static bool operator <(Guid left, Guid right) => left.Number < right.Number;

    public static bool operator <=(Guid left, Guid right) => left.Number <= right.Number;

    public static bool operator >(Guid left, Guid right) => left.Number > right.Number;

    public static bool operator >=(Guid left, Guid right) => left.Number >= right.Number;

    public bool Equals(Guid g) => _a == g._a && _b == g._b && _c == g._c && _d == g._d && _e == g._e;

    public int CompareTo(Guid value) => Number.CompareTo(value.Number);

    public override bool Equals([NotNullWhen(true)] object? o) => o is Guid other && Equals(other);

    public override int GetHashCode() => (int)(_a ^ (uint)(_b | _c << 16) ^ _d ^ _e);

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<Guid>(value));

    public byte[] ToByteArray() => Bytes.ToArray();

    public byte[] ToByteArray(bool bigEndian) => (bigEndian ? Swapped : this).ToByteArray();

    public bool TryWriteBytes(Span<byte> destination) => Bytes.TryCopyTo(destination);

    public bool TryWriteBytes(Span<byte> destination, bool bigEndian, out int bytesWritten)
    {
        bytesWritten = (bigEndian ? Swapped : this).TryWriteBytes(destination) ? 16 : 0;
        return bytesWritten > 0;
    }

    private static Guid FromNumber(UInt128 number)
    {
        ulong tail = BinaryPrimitives.ReverseEndianness(number.Lower);
        return new Guid(
            (uint)(number.Upper >> 32),
            (ushort)(number.Upper >> 16),
            (ushort)number.Upper,
            MemoryMarshal.AsBytes(new ReadOnlySpan<ulong>(in tail)));
    }

    /// <summary>Random bits around some given ones, marked with a version and the variant of RFC 9562.</summary>
    private static Guid Random(uint version, ulong given, ulong givenMask)
    {
        UInt128 bits = default;
        FillRandomly(ref Unsafe.As<UInt128, byte>(ref bits), 16);
        return FromNumber(
            new UInt128(bits.Upper & ~givenMask & ~0xF000ul | given | version << 12, bits.Lower >> 2 | 1ul << 63));
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern void FillRandomly(ref byte bytes, int count);
}
