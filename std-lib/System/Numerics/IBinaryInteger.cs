namespace System.Numerics;

/// <summary>An integer that is represented in base 2.</summary>
public interface IBinaryInteger<TSelf>
    : IBinaryNumber<TSelf>, IShiftOperators<TSelf, int, TSelf> where TSelf : IBinaryInteger<TSelf>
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

    static virtual TSelf RotateLeft(TSelf value, int rotateAmount)
    {
        int width = 8 * value.GetByteCount();
        int amount = (rotateAmount % width + width) % width;
        return value << amount | value >>> (width - amount);
    }

    static virtual TSelf RotateRight(TSelf value, int rotateAmount) => TSelf.RotateLeft(value, -rotateAmount);
}
