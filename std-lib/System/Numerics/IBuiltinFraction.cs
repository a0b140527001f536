namespace System.Numerics;

/// <summary>What the numbers of the library that have an exponent and a significand share.</summary>
internal interface IBuiltinFraction<TSelf>
    : IBuiltinNumber<TSelf>, IBuiltinSigned<TSelf>, IFloatingPoint<TSelf>, IMinMaxValue<TSelf>
    where TSelf : IBuiltinFraction<TSelf>
{
    int Exponent { get; }

    UInt128 Significand { get; }

    int IFloatingPoint<TSelf>.GetExponentByteCount() => this is double ? 2 : 1;

    int IFloatingPoint<TSelf>.GetExponentShortestBitLength() => Conversion.ShortestBitLength(Exponent);

    int IFloatingPoint<TSelf>.GetSignificandByteCount() => (GetSignificandBitLength() + 15) / 16 * 2;

    bool IFloatingPoint<TSelf>.TryWriteExponentBigEndian(Span<byte> destination, out int bytesWritten) =>
        ((BigInteger)Exponent).TryWrite(GetExponentByteCount(), isBigEndian: true, destination, out bytesWritten);

    bool IFloatingPoint<TSelf>.TryWriteSignificandBigEndian(Span<byte> destination, out int bytesWritten) =>
        ((BigInteger)Significand).TryWrite(GetSignificandByteCount(), isBigEndian: true, destination, out bytesWritten);

    bool IFloatingPoint<TSelf>.TryWriteExponentLittleEndian(Span<byte> destination, out int bytesWritten) =>
        ((BigInteger)Exponent).TryWrite(GetExponentByteCount(), isBigEndian: false, destination, out bytesWritten);

    bool IFloatingPoint<TSelf>.TryWriteSignificandLittleEndian(Span<byte> destination, out int bytesWritten) =>
        ((BigInteger)Significand).TryWrite(
            GetSignificandByteCount(), isBigEndian: false, destination, out bytesWritten);
}
