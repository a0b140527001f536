namespace System.Numerics;

/// <summary>A number that has an order.</summary>
public interface INumber<TSelf>
    : INumberBase<TSelf>, IComparable, IComparable<TSelf>, IComparisonOperators<TSelf, TSelf, bool>,
        IModulusOperators<TSelf, TSelf, TSelf>
        where TSelf : INumber<TSelf>?
{
    static virtual TSelf Max(TSelf x, TSelf y) => x > y || TSelf.IsNaN(x) ? x : y;

    static virtual TSelf Min(TSelf x, TSelf y) => x < y || TSelf.IsNaN(x) ? x : y;

    static virtual TSelf MaxNumber(TSelf x, TSelf y) => x > y || TSelf.IsNaN(y) ? x : y;

    static virtual TSelf MinNumber(TSelf x, TSelf y) => x < y || TSelf.IsNaN(y) ? x : y;

    static virtual TSelf MaxNative(TSelf x, TSelf y) => x > y ? x : y;

    static virtual TSelf MinNative(TSelf x, TSelf y) => x < y ? x : y;

    static virtual int Sign(TSelf value) => value == TSelf.Zero ? 0 : TSelf.IsNegative(value) ? -1 : 1;

    static virtual TSelf CopySign(TSelf value, TSelf sign) => GenericMath.CopySign(value, sign);

    static virtual TSelf Clamp(TSelf value, TSelf min, TSelf max) => GenericMath.Clamp(value, min, max);

    static virtual TSelf ClampNative(TSelf value, TSelf min, TSelf max) => GenericMath.ClampNative(value, min, max);
}
