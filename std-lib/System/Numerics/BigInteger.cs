namespace System.Numerics;

/// <summary>An integer of any size.</summary>
public readonly partial struct BigInteger
    : IComparable, IComparable<BigInteger>, IEquatable<BigInteger>, IFormattable, IWideInteger<BigInteger>,
    IBuiltinSigned<BigInteger>
{
    // A value that fits in an int, other than its minimum, has no limbs and is held in _sign itself.
    private readonly int _sign;
    private readonly uint[] _limbs;

    public BigInteger(int value) : this((long)value)
    {
    }

    public BigInteger(uint value) : this((long)value)
    {
    }

    public BigInteger(ulong value)
    {
        this = FromLimbs(1, new[] { (uint)value, (uint)(value >> 32) });
    }

    public BigInteger(long value)
    {
        if (value is > int.MinValue and <= int.MaxValue)
            _sign = (int)value;
        else
            this = value < 0 ? -new BigInteger((ulong)-value) : new BigInteger((ulong)value);
    }

    public BigInteger(decimal value)
    {
        int[] bits = decimal.GetBits(decimal.Truncate(value));
        this = FromLimbs(decimal.Sign(value), new[] { (uint)bits[0], (uint)bits[1], (uint)bits[2] });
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

    public BigInteger(byte[] value) : this(Require.Elements(value, nameof(value)), false)
    {
    }

    public BigInteger(ReadOnlySpan<byte> value, bool isUnsigned = false, bool isBigEndian = false)
    {
        var limbs = new uint[value.Length / 4 + 1];
        Span<byte> bytes = MemoryMarshal.AsBytes(limbs.AsSpan());
        value.CopyTo(bytes);
        if (isBigEndian)
            bytes.Slice(0, value.Length).Reverse();
        if (!isUnsigned && value.Length > 0 && bytes[value.Length - 1] >= 0x80)
            bytes.Slice(value.Length).Fill(byte.MaxValue);

        this = FromTwosComplement(limbs);
    }

    private BigInteger(int sign, uint[] limbs)
    {
        _sign = sign;
        _limbs = limbs;
    }

    public static BigInteger Zero => 0;

    public static BigInteger One => 1;

    public static BigInteger MinusOne => -1;

    public int Sign => Math.Sign(_sign);

    public bool IsZero => _sign == 0;

    public bool IsOne => _limbs == null && _sign == 1;

    public bool IsEven => ((_limbs == null ? (uint)_sign : _limbs[0]) & 1) == 0;

    public bool IsPowerOfTwo => _sign > 0 && (this & (this - 1)).IsZero;

    private uint[] Magnitude => _limbs ?? new[] { (uint)Math.Abs(_sign) };

    public static BigInteger Abs(BigInteger value) => new(Math.Abs(value._sign), value._limbs);

    public static BigInteger Negate(BigInteger value) => new(-value._sign, value._limbs);

    public static bool IsNegative(BigInteger value) => value._sign < 0;

    public static bool IsEvenInteger(BigInteger value) => value.IsEven;

    public static bool IsOddInteger(BigInteger value) => !value.IsEven;

    public static BigInteger Max(BigInteger left, BigInteger right) => left < right ? right : left;

    public static BigInteger Min(BigInteger left, BigInteger right) => left <= right ? left : right;

    public static int Compare(BigInteger left, BigInteger right)
    {
        if (left._limbs == null && right._limbs == null)
            return left._sign.CompareTo(right._sign);

        return left.Sign != right.Sign
            ? left.Sign.CompareTo(right.Sign)
            : left.Sign * Limbs.Compare(left.Magnitude, right.Magnitude);
    }

    public int CompareTo(BigInteger other) => Compare(this, other);

    public int CompareTo(long other) => Compare(this, other);

    public int CompareTo(object obj) => obj == null ? 1 : CompareTo(Require.Comparand<BigInteger>(obj));

    public bool Equals(BigInteger other) => this == other;

    public bool Equals(long other) => this == other;

    public override bool Equals(object obj) => obj is BigInteger other && this == other;

    public override int GetHashCode() =>
        _limbs == null ? _sign : Ordinal.Hash(MemoryMarshal.Cast<uint, char>(_limbs.AsSpan())) ^ _sign;

    public static BigInteger Add(BigInteger left, BigInteger right)
    {
        if (left._limbs == null && right._limbs == null)
            return (long)left._sign + right._sign;
        if (left.Sign == right.Sign)
            return FromLimbs(left.Sign, Limbs.Add(left.Magnitude, right.Magnitude));

        return Limbs.Compare(left.Magnitude, right.Magnitude) >= 0
            ? FromLimbs(left.Sign, Limbs.Subtract(left.Magnitude, right.Magnitude))
            : FromLimbs(right.Sign, Limbs.Subtract(right.Magnitude, left.Magnitude));
    }

    public static BigInteger Subtract(BigInteger left, BigInteger right) => Add(left, -right);

    public static BigInteger Multiply(BigInteger left, BigInteger right) =>
        left._limbs == null && right._limbs == null
            ? (long)left._sign * right._sign
            : FromLimbs(left.Sign * right.Sign, Limbs.Multiply(left.Magnitude, right.Magnitude));

    public static BigInteger Divide(BigInteger dividend, BigInteger divisor) => DivRem(dividend, divisor, out _);

    public static BigInteger Remainder(BigInteger dividend, BigInteger divisor)
    {
        DivRem(dividend, divisor, out BigInteger remainder);
        return remainder;
    }

    public static (BigInteger Quotient, BigInteger Remainder) DivRem(BigInteger left, BigInteger right) =>
        new(DivRem(left, right, out BigInteger remainder), remainder);

    public static BigInteger DivRem(BigInteger dividend, BigInteger divisor, out BigInteger remainder)
    {
        if (divisor.IsZero)
            throw new DivideByZeroException();
        if (dividend._limbs == null && divisor._limbs == null)
        {
            remainder = dividend._sign % divisor._sign;
            return dividend._sign / divisor._sign;
        }

        uint[] quotient = Limbs.Divide(dividend.Magnitude, divisor.Magnitude, out uint[] rest);
        remainder = FromLimbs(dividend.Sign, rest);
        return FromLimbs(dividend.Sign * divisor.Sign, quotient);
    }

    public static BigInteger Pow(BigInteger value, int exponent)
    {
        Require.NotNegative(exponent, nameof(exponent));
        BigInteger power = 1;
        for (int bit = int.Log2(exponent); bit >= 0; bit--)
            power = (exponent >> bit & 1) == 0 ? power * power : power * power * value;

        return power;
    }

    public static BigInteger ModPow(BigInteger value, BigInteger exponent, BigInteger modulus)
    {
        Require.NotNegative(exponent._sign, nameof(exponent));
        if (modulus.IsZero)
            throw new DivideByZeroException();

        return FromLimbs(
            exponent.IsEven ? 1 : value.Sign,
            Limbs.ModularPower(value.Magnitude, exponent.Magnitude, modulus.Magnitude));
    }

    public static BigInteger GreatestCommonDivisor(BigInteger left, BigInteger right)
    {
        while (!right.IsZero)
        {
            BigInteger rest = left % right;
            left = right;
            right = rest;
        }

        return Abs(left);
    }

    public static double Log(BigInteger value) => Log(value, Math.E);

    public static double Log10(BigInteger value) => Log(value, 10);

    public static double Log(BigInteger value, double baseValue)
    {
        int shift = (int)Math.Max(value.GetBitLength() - 64, 0);
        return Math.Log((double)(value >> shift), baseValue) + (shift == 0 ? 0 : shift / Math.Log(baseValue, 2));
    }

    public long GetBitLength()
    {
        uint[] limbs = (_sign < 0 ? ~this : this).Magnitude;
        return 32L * limbs.Length - BitOperations.LeadingZeroCount(limbs[limbs.Length - 1]);
    }

    public byte[] ToByteArray() =>
        MemoryMarshal.AsBytes(TwosComplement(Magnitude.Length + 1).AsSpan())
            .Slice(0, (int)(GetBitLength() / 8 + 1))
            .ToArray();

    public byte[] ToByteArray(bool isUnsigned = false, bool isBigEndian = false)
    {
        if (isUnsigned && _sign < 0)
            throw new OverflowException();

        byte[] bytes = ToByteArray();
        if (isUnsigned)
            Array.Resize(ref bytes, (int)Math.Max((GetBitLength() + 7) / 8, 1));
        if (isBigEndian)
            Array.Reverse(bytes);

        return bytes;
    }

    private static BigInteger FromLimbs(int sign, uint[] limbs)
    {
        int length = limbs.Length;
        while (length > 1 && limbs[length - 1] == 0)
            length--;

        if (length == 1 && limbs[0] <= int.MaxValue)
            return new BigInteger(sign * (int)limbs[0], null);

        Array.Resize(ref limbs, length);
        return new BigInteger(sign, limbs);
    }

    private static BigInteger FromTwosComplement(uint[] limbs) =>
        (int)limbs[limbs.Length - 1] < 0 ? FromLimbs(-1, Limbs.Negate(limbs)) : FromLimbs(1, limbs);

    private uint[] TwosComplement(int length)
    {
        var limbs = new uint[length];
        Magnitude.CopyTo(limbs.AsSpan());
        return _sign < 0 ? Limbs.Negate(limbs) : limbs;
    }

    private static BigInteger Bitwise(BigInteger left, BigInteger right, Func<uint, uint, uint> operation)
    {
        int length = Math.Max(left.Magnitude.Length, right.Magnitude.Length) + 1;
        uint[] result = left.TwosComplement(length);
        uint[] other = right.TwosComplement(length);
        for (int i = 0; i < length; i++)
            result[i] = operation(result[i], other[i]);

        return FromTwosComplement(result);
    }

    private BigInteger Shift(long bits) =>
        _sign < 0 && bits < 0 ? ~(~this).Shift(bits) : IsZero ? this : FromLimbs(Sign, Limbs.Shift(Magnitude, bits));

    public static BigInteger CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<BigInteger, TOther>(value, Excess.Throws);

    public static BigInteger CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<BigInteger, TOther>(value, Excess.Saturates);

    public static BigInteger CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<BigInteger, TOther>(value, Excess.Wraps);

    static bool IBuiltinNumber<BigInteger>.TryFrom<TOther>(TOther value, Excess excess, out BigInteger result) =>
        Conversion.TryWhole(value, excess, null, null, out result);

    public static BigInteger PopCount(BigInteger value)
    {
        long count = 0;
        foreach (uint limb in value.TwosComplement(value.LimbsWithSign))
            count += BitOperations.PopCount(limb);

        return count;
    }

    public static BigInteger TrailingZeroCount(BigInteger value) =>
        value.IsZero ? 32 : Abs(value & -value).GetBitLength() - 1;

    private int LimbsWithSign => (int)GetBitLength() / 32 + 1;
}
