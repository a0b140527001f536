namespace System.Numerics;

/// <summary>What the integers of the library share, by way of <see cref="BigInteger"/>.</summary>
internal interface IBuiltinInteger<TSelf> : IBuiltinNumber<TSelf>, IBinaryInteger<TSelf>
    where TSelf : IBuiltinInteger<TSelf>
{
    private BigInteger Whole => BigInteger.CreateChecked((TSelf)this);

    int IBinaryInteger<TSelf>.GetShortestBitLength() => Conversion.ShortestBitLength(Whole);

    bool IBinaryInteger<TSelf>.TryWriteBigEndian(Span<byte> destination, out int bytesWritten) =>
        Whole.TryWrite(GetByteCount(), isBigEndian: true, destination, out bytesWritten);

    static bool IBinaryInteger<TSelf>.TryReadBigEndian(ReadOnlySpan<byte> source, bool isUnsigned, out TSelf value) =>
        TryFit(new BigInteger(source, isUnsigned, isBigEndian: true), out value);

    bool IBinaryInteger<TSelf>.TryWriteLittleEndian(Span<byte> destination, out int bytesWritten) =>
        Whole.TryWrite(GetByteCount(), isBigEndian: false, destination, out bytesWritten);

    static bool IBinaryInteger<TSelf>.TryReadLittleEndian(
        ReadOnlySpan<byte> source, bool isUnsigned, out TSelf value) =>
        TryFit(new BigInteger(source, isUnsigned, isBigEndian: false), out value);

    private static bool TryFit(BigInteger whole, out TSelf value)
    {
        value = TSelf.CreateTruncating(whole);
        return BigInteger.CreateChecked(value) == whole || Conversion.Decline(out value);
    }
}
