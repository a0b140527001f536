namespace System.Numerics;

/// <summary>An integer that is represented in base 2.</summary>
public interface IBinaryInteger<TSelf>
    : IBinaryNumber<TSelf>, IShiftOperators<TSelf, int, TSelf> where TSelf : IBinaryInteger<TSelf>?
{
    static abstract TSelf PopCount(TSelf value);

    static abstract TSelf TrailingZeroCount(TSelf value);

    int GetByteCount();

    int GetShortestBitLength();

    static virtual (TSelf Quotient, TSelf Remainder) DivRem(TSelf left, TSelf right) => new(left / right, left % right);

    static virtual TSelf LeadingZeroCount(TSelf value) =>
        TSelf.IsNegative(value)
            ? TSelf.Zero
            : TSelf.CreateTruncating(8 * value.GetByteCount() - value.GetShortestBitLength());

    static virtual TSelf RotateLeft(TSelf value, int rotateAmount) =>
        GenericMath.RotateLeft(value, rotateAmount, 8 * value.GetByteCount());

    static virtual TSelf RotateRight(TSelf value, int rotateAmount) => TSelf.RotateLeft(value, -rotateAmount);

    bool TryWriteBigEndian(Span<byte> destination, out int bytesWritten);

    int WriteBigEndian(byte[] destination) => WriteBigEndian(destination.AsSpan());

    int WriteBigEndian(byte[] destination, int startIndex) => WriteBigEndian(destination.AsSpan(startIndex));

    int WriteBigEndian(Span<byte> destination) =>
        Formatting.RequireRoom(TryWriteBigEndian(destination, out int count), count);

    bool TryWriteLittleEndian(Span<byte> destination, out int bytesWritten);

    int WriteLittleEndian(byte[] destination) => WriteLittleEndian(destination.AsSpan());

    int WriteLittleEndian(byte[] destination, int startIndex) => WriteLittleEndian(destination.AsSpan(startIndex));

    int WriteLittleEndian(Span<byte> destination) =>
        Formatting.RequireRoom(TryWriteLittleEndian(destination, out int count), count);

    static abstract bool TryReadBigEndian(ReadOnlySpan<byte> source, bool isUnsigned, out TSelf value);

    static virtual TSelf ReadBigEndian(byte[] source, bool isUnsigned) => TSelf.ReadBigEndian(source, 0, isUnsigned);

    static virtual TSelf ReadBigEndian(byte[] source, int startIndex, bool isUnsigned) =>
        TSelf.ReadBigEndian(source.AsSpan(startIndex), isUnsigned);

    static virtual TSelf ReadBigEndian(ReadOnlySpan<byte> source, bool isUnsigned) =>
        TSelf.TryReadBigEndian(source, isUnsigned, out TSelf value) ? value : throw new OverflowException();

    static abstract bool TryReadLittleEndian(ReadOnlySpan<byte> source, bool isUnsigned, out TSelf value);

    static virtual TSelf ReadLittleEndian(byte[] source, bool isUnsigned) =>
        TSelf.ReadLittleEndian(source, 0, isUnsigned);

    static virtual TSelf ReadLittleEndian(byte[] source, int startIndex, bool isUnsigned) =>
        TSelf.ReadLittleEndian(source.AsSpan(startIndex), isUnsigned);

    static virtual TSelf ReadLittleEndian(ReadOnlySpan<byte> source, bool isUnsigned) =>
        TSelf.TryReadLittleEndian(source, isUnsigned, out TSelf value) ? value : throw new OverflowException();
}
