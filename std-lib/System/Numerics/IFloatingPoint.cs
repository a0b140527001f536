namespace System.Numerics;

/// <summary>A number that can have a fraction.</summary>
public interface IFloatingPoint<TSelf>
    : IFloatingPointConstants<TSelf>, INumber<TSelf>, ISignedNumber<TSelf> where TSelf : IFloatingPoint<TSelf>?
{
    static abstract TSelf Round(TSelf x, int digits, MidpointRounding mode);

    static virtual TSelf Round(TSelf x) => TSelf.Round(x, 0);

    static virtual TSelf Round(TSelf x, int digits) => TSelf.Round(x, digits, MidpointRounding.ToEven);

    static virtual TSelf Round(TSelf x, MidpointRounding mode) => TSelf.Round(x, 0, mode);

    static virtual TSelf Floor(TSelf x) => TSelf.Round(x, MidpointRounding.ToNegativeInfinity);

    static virtual TSelf Ceiling(TSelf x) => TSelf.Round(x, MidpointRounding.ToPositiveInfinity);

    static virtual TSelf Truncate(TSelf x) => TSelf.Round(x, MidpointRounding.ToZero);

    static virtual TInteger ConvertToInteger<TInteger>(TSelf value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value);

    static virtual TInteger ConvertToIntegerNative<TInteger>(TSelf value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value);

    int GetExponentByteCount();

    int GetExponentShortestBitLength();

    int GetSignificandBitLength();

    int GetSignificandByteCount();

    bool TryWriteExponentBigEndian(Span<byte> destination, out int bytesWritten);

    int WriteExponentBigEndian(byte[] destination) => WriteExponentBigEndian(destination.AsSpan());

    int WriteExponentBigEndian(byte[] destination, int startIndex) =>
        WriteExponentBigEndian(destination.AsSpan(startIndex));

    int WriteExponentBigEndian(Span<byte> destination) =>
        Formatting.RequireRoom(TryWriteExponentBigEndian(destination, out int count), count);

    bool TryWriteExponentLittleEndian(Span<byte> destination, out int bytesWritten);

    int WriteExponentLittleEndian(byte[] destination) => WriteExponentLittleEndian(destination.AsSpan());

    int WriteExponentLittleEndian(byte[] destination, int startIndex) =>
        WriteExponentLittleEndian(destination.AsSpan(startIndex));

    int WriteExponentLittleEndian(Span<byte> destination) =>
        Formatting.RequireRoom(TryWriteExponentLittleEndian(destination, out int count), count);

    bool TryWriteSignificandBigEndian(Span<byte> destination, out int bytesWritten);

    int WriteSignificandBigEndian(byte[] destination) => WriteSignificandBigEndian(destination.AsSpan());

    int WriteSignificandBigEndian(byte[] destination, int startIndex) =>
        WriteSignificandBigEndian(destination.AsSpan(startIndex));

    int WriteSignificandBigEndian(Span<byte> destination) =>
        Formatting.RequireRoom(TryWriteSignificandBigEndian(destination, out int count), count);

    bool TryWriteSignificandLittleEndian(Span<byte> destination, out int bytesWritten);

    int WriteSignificandLittleEndian(byte[] destination) => WriteSignificandLittleEndian(destination.AsSpan());

    int WriteSignificandLittleEndian(byte[] destination, int startIndex) =>
        WriteSignificandLittleEndian(destination.AsSpan(startIndex));

    int WriteSignificandLittleEndian(Span<byte> destination) =>
        Formatting.RequireRoom(TryWriteSignificandLittleEndian(destination, out int count), count);
}
