namespace System.Numerics;

/// <summary>A big integer as the bits and bytes of its two's complement.</summary>
public readonly partial struct BigInteger
{
    public BigInteger(byte[] value) : this(Require.Elements(value, nameof(value)), false)
    {
    }

    public BigInteger(ReadOnlySpan<byte> value, bool isUnsigned = false, bool isBigEndian = false)
    {
        var limbs = new ulong[value.Length / sizeof(ulong) + 1];
        Span<byte> bytes = MemoryMarshal.AsBytes(limbs.AsSpan());
        value.CopyTo(bytes);
        if (isBigEndian)
            bytes.Slice(0, value.Length).Reverse();
        if (!isUnsigned && value.Length > 0 && bytes[value.Length - 1] >= 0x80)
            bytes.Slice(value.Length).Fill(byte.MaxValue);
        this = FromTwosComplement(limbs);
    }

    /// <summary>The bits that the operations which need a width take a value to have: whole 32-bit words.</summary>
    internal int Width => (int)GetBitLength() / 32 * 32 + 32;

    /// <summary>The same for counting and rotating, which leave the sign out.</summary>
    private int MagnitudeWidth => (int)Math.Max(Abs(this).GetBitLength() + 31, 32) / 32 * 32;

    public long GetBitLength()
    {
        ReadOnlySpan<ulong> limbs = (_small < 0 ? ~this : this).Limbs(stackalloc ulong[1]);
        return 64L * limbs.Length - BitOperations.LeadingZeroCount(limbs[^1]);
    }

    public int GetByteCount(bool isUnsigned = false)
    {
        if (isUnsigned && _small < 0)
            throw new OverflowException("A negative number has no unsigned form.");

        return (int)((isUnsigned ? Math.Max(GetBitLength() - 1, 0) : GetBitLength()) / 8 + 1);
    }

    public byte[] ToByteArray() => ToByteArray(false, false);

    public byte[] ToByteArray(bool isUnsigned = false, bool isBigEndian = false)
    {
        var bytes = new byte[GetByteCount(isUnsigned)];
        TryWrite(bytes.Length, isBigEndian, bytes, out _);
        return bytes;
    }

    public bool TryWriteBytes(
        Span<byte> destination, out int bytesWritten, bool isUnsigned = false, bool isBigEndian = false) =>
        TryWrite(GetByteCount(isUnsigned), isBigEndian, destination, out bytesWritten);

    public static BigInteger Log2(BigInteger value) =>
        IsNegative(value)
            ? throw new ArgumentOutOfRangeException(nameof(value))
            : Math.Max(value.GetBitLength() - 1, 0);

    public static BigInteger PopCount(BigInteger value)
    {
        long count = 0;
        foreach (ulong limb in value.LowBits(value.MagnitudeWidth).Limbs(stackalloc ulong[1]))
            count += BitOperations.PopCount(limb);
        return count;
    }

    public static BigInteger LeadingZeroCount(BigInteger value) =>
        value.IsZero ? 32 : IsNegative(value) ? 0 : -value.GetBitLength() & 31;

    public static BigInteger TrailingZeroCount(BigInteger value) => value.IsZero ? 32 : Log2(value & -value);

    public static BigInteger RotateLeft(BigInteger value, int rotateAmount)
    {
        int width = value.MagnitudeWidth;
        BigInteger rotated = GenericMath.RotateLeft(value.LowBits(width), rotateAmount, width).LowBits(width);
        return IsNegative(value) && rotated.GetBitLength() == width ? rotated - (One << width) : rotated;
    }

    public static BigInteger RotateRight(BigInteger value, int rotateAmount) => RotateLeft(value, -rotateAmount);

    internal bool TryWrite(int count, bool isBigEndian, Span<byte> destination, out int written)
    {
        Span<byte> bytes = MemoryMarshal.AsBytes(TwosComplement(count / sizeof(ulong) + 1).AsSpan()).Slice(0, count);
        if (isBigEndian)
            bytes.Reverse();
        written = bytes.TryCopyTo(destination) ? count : 0;
        return written > 0;
    }

    private static BigInteger FromTwosComplement(ulong[] limbs) =>
        (long)limbs[^1] < 0 ? FromLimbs(-1, Magnitudes.Negate(limbs, limbs.Length)) : FromLimbs(1, limbs);

    private BigInteger LowBits(int count) => this & ((One << count) - 1);

    private ulong[] TwosComplement(int length)
    {
        if (_small < 0)
            return Magnitudes.Negate(Limbs(stackalloc ulong[1]), length);

        var limbs = new ulong[length];
        Limbs(stackalloc ulong[1]).CopyTo(limbs);
        return limbs;
    }

    /// <summary>
    /// Gives the bits that both values have if <paramref name="both"/> is all ones, with those that just one has if
    /// <paramref name="either"/> is.
    /// </summary>
    private static BigInteger Combine(BigInteger left, BigInteger right, long both, long either)
    {
        if (left.IsSmall && right.IsSmall)
            return left._small & right._small & both | (left._small ^ right._small) & either;

        int length = Math.Max(left.Limbs(stackalloc ulong[1]).Length, right.Limbs(stackalloc ulong[1]).Length) + 1;
        ulong[] result = left.TwosComplement(length);
        ulong[] other = right.TwosComplement(length);
        for (int i = 0; i < result.Length; i++)
            result[i] = result[i] & other[i] & (ulong)both | (result[i] ^ other[i]) & (ulong)either;
        return FromTwosComplement(result);
    }

    private BigInteger Shift(long bits)
    {
        if (IsSmall && (bits <= 0 || IsZero))
            return _small >> (int)Math.Min(-bits, 63);
        if (bits is > 0 and < 62 && IsBelow(62 - (int)bits))
            return _small << (int)bits;

        return _small < 0 && bits < 0
            ? ~(~this).Shift(bits)
            : FromLimbs(Sign, Magnitudes.Shift(Limbs(stackalloc ulong[1]), bits));
    }
}
