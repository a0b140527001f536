namespace System.Numerics;

/// <summary>A floating-point number of IEEE 754.</summary>
public interface IFloatingPointIeee754<TSelf>
    : IFloatingPoint<TSelf>, IRootFunctions<TSelf>, IPowerFunctions<TSelf>, IExponentialFunctions<TSelf>,
        ILogarithmicFunctions<TSelf>, ITrigonometricFunctions<TSelf>, IHyperbolicFunctions<TSelf>
        where TSelf : IFloatingPointIeee754<TSelf>?
{
    static abstract TSelf Epsilon { get; }

    static abstract TSelf NaN { get; }

    static abstract TSelf NegativeInfinity { get; }

    static abstract TSelf NegativeZero { get; }

    static abstract TSelf PositiveInfinity { get; }

    static abstract TSelf BitIncrement(TSelf x);

    static abstract TSelf BitDecrement(TSelf x);

    static abstract TSelf Atan2(TSelf y, TSelf x);

    static abstract TSelf Ieee754Remainder(TSelf left, TSelf right);

    static abstract TSelf FusedMultiplyAdd(TSelf left, TSelf right, TSelf addend);

    static abstract TSelf ScaleB(TSelf x, int n);

    static abstract int ILogB(TSelf x);

    static virtual TSelf Lerp(TSelf value1, TSelf value2, TSelf amount) =>
        value1 * (TSelf.One - amount) + value2 * amount;

    static abstract TSelf Atan2Pi(TSelf y, TSelf x);

    static virtual TSelf ReciprocalEstimate(TSelf x) => TSelf.One / x;

    static virtual TSelf ReciprocalSqrtEstimate(TSelf x) => TSelf.One / TSelf.Sqrt(x);
}
