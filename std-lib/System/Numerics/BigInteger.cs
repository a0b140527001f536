namespace System.Numerics;

/// <summary>An integer of any size.</summary>
public readonly partial struct BigInteger
    : IComparable, IComparable<BigInteger>, IEquatable<BigInteger>, IWritable, IWideInteger<BigInteger>,
    IBuiltinSigned<BigInteger>
{
    // A value that fits in a long, other than its minimum, has no limbs and is held in _small itself. Otherwise _small
    // is the number of limbs in use, with the sign of the value.
    private readonly long _small;
    private readonly ulong[] _limbs;

    public BigInteger(int value) => _small = value;

    public BigInteger(uint value) => _small = value;

    public BigInteger(ulong value) => this = value <= long.MaxValue ? new((long)value, null) : new(1, [value]);

    public BigInteger(long value) => this = value != long.MinValue ? new(value, null) : new(-1, [(ulong)value]);

    public BigInteger(decimal value)
    {
        Wide whole = decimal.Truncate(value).Significand;
        this = FromLimbs(decimal.Sign(value), [whole.Low, whole.Middle]);
    }

    public BigInteger(float value) : this((double)value)
    {
    }

    public BigInteger(double value)
    {
        if (!double.IsFinite(value))
            throw new OverflowException("Only a finite number is an integer.");

        int shift = Math.Abs(value) < 1 ? 0 : Math.Max(Math.ILogB(value) - 52, 0);
        this = new BigInteger((long)Math.ScaleB(value, -shift)) << shift;
    }

    private BigInteger(long small, ulong[] limbs)
    {
        _small = small;
        _limbs = limbs;
    }

    public static BigInteger Zero => 0;

    public static BigInteger One => 1;

    public static BigInteger MinusOne => -1;

    public int Sign => Math.Sign(_small);

    public bool IsZero => _small == 0;

    public bool IsOne => IsSmall && _small == 1;

    public bool IsEven => ((IsSmall ? (ulong)_small : _limbs[0]) & 1) == 0;

    public bool IsPowerOfTwo => _small > 0 && (this & (this - 1)).IsZero;

    private bool IsSmall => _limbs == null;

    public static BigInteger Abs(BigInteger value) => value._small < 0 ? Negate(value) : value;

    public static BigInteger Negate(BigInteger value) => new(-value._small, value._limbs);

    public static bool IsNegative(BigInteger value) => value._small < 0;

    public static bool IsPositive(BigInteger value) => value._small >= 0;

    public static bool IsEvenInteger(BigInteger value) => value.IsEven;

    public static bool IsOddInteger(BigInteger value) => !value.IsEven;

    public static bool IsPow2(BigInteger value) => value.IsPowerOfTwo;

    public static BigInteger Max(BigInteger left, BigInteger right) => left < right ? right : left;

    public static BigInteger Min(BigInteger left, BigInteger right) => left <= right ? left : right;

    public static BigInteger MaxMagnitude(BigInteger x, BigInteger y) => GenericMath.MaxMagnitude(x, y);

    public static BigInteger MinMagnitude(BigInteger x, BigInteger y) => GenericMath.MinMagnitude(x, y);

    public static BigInteger Clamp(BigInteger value, BigInteger min, BigInteger max) =>
        GenericMath.Clamp(value, min, max);

    public static BigInteger CopySign(BigInteger value, BigInteger sign) => GenericMath.CopySign(value, sign);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Compare(BigInteger left, BigInteger right) =>
        left.IsSmall && right.IsSmall ? left._small.CompareTo(right._small) : CompareLarge(left, right);

    public int CompareTo(BigInteger other) => Compare(this, other);

    public bool Equals(BigInteger other) => this == other;

    public int CompareTo(long other) => Compare(this, other);

    public bool Equals(long other) => this == other;

    public int CompareTo(ulong other) => Compare(this, other);

    public bool Equals(ulong other) => this == other;

    public int CompareTo(object? obj) => obj == null ? 1 : CompareTo(Require.Comparand<BigInteger>(obj));

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is BigInteger other && this == other;

    public override int GetHashCode() =>
        IsSmall && _small == (int)_small
            ? (int)_small
            : Ordinal.Hash(MemoryMarshal.Cast<ulong, char>(Limbs(stackalloc ulong[1]))) ^ Sign;

    public static BigInteger CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<BigInteger, TOther>(value, Excess.Throws);

    public static BigInteger CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<BigInteger, TOther>(value, Excess.Saturates);

    public static BigInteger CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<BigInteger, TOther>(value, Excess.Wraps);

    static bool IBuiltinNumber<BigInteger>.TryFrom<TOther>(TOther value, Excess excess, out BigInteger result) =>
        Conversion.TryWhole(value, excess, null, null, out result);

    private static int CompareLarge(BigInteger left, BigInteger right) =>
        left.Sign != right.Sign
            ? left.Sign.CompareTo(right.Sign)
            : left.Sign * Magnitudes.Compare(left.Limbs(stackalloc ulong[1]), right.Limbs(stackalloc ulong[1]));

    private static BigInteger FromLimbs(int sign, ulong[] limbs)
    {
        int length = limbs.Length;
        while (length > 1 && limbs[length - 1] == 0)
            length--;
        if (length == 1 && limbs[0] <= long.MaxValue)
            return new BigInteger(sign * (long)limbs[0], null);

        // A value that is much shorter than its operands would otherwise keep their size.
        return new BigInteger(sign * length, length < limbs.Length / 2 ? limbs.AsSpan(0, length).ToArray() : limbs);
    }

    /// <summary>The magnitude. That of a small value is put in the one limb that the caller lends.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private ReadOnlySpan<ulong> Limbs(Span<ulong> spare)
    {
        long magnitude = _small < 0 ? -_small : _small;
        spare[0] = (ulong)magnitude;
        return IsSmall ? spare : new ReadOnlySpan<ulong>(_limbs, 0, (int)magnitude);
    }
}
