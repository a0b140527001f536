namespace System.Numerics;

/// <summary>A number that can have a fraction.</summary>
public interface IFloatingPoint<TSelf>
    : IFloatingPointConstants<TSelf>, INumber<TSelf>, ISignedNumber<TSelf> where TSelf : IFloatingPoint<TSelf>
{
    static abstract TSelf Round(TSelf x, int digits, MidpointRounding mode);

    static virtual TSelf Round(TSelf x) => TSelf.Round(x, 0);

    static virtual TSelf Round(TSelf x, int digits) => TSelf.Round(x, digits, MidpointRounding.ToEven);

    static virtual TSelf Round(TSelf x, MidpointRounding mode) => TSelf.Round(x, 0, mode);

    static virtual TSelf Floor(TSelf x) => TSelf.Round(x, MidpointRounding.ToNegativeInfinity);

    static virtual TSelf Ceiling(TSelf x) => TSelf.Round(x, MidpointRounding.ToPositiveInfinity);

    static virtual TSelf Truncate(TSelf x) => TSelf.Round(x, MidpointRounding.ToZero);
}
