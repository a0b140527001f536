namespace System.Numerics;

/// <summary>A number that is represented in base 2.</summary>
public interface IBinaryNumber<TSelf>
    : INumber<TSelf>, IBitwiseOperators<TSelf, TSelf, TSelf> where TSelf : IBinaryNumber<TSelf>?
{
    static virtual TSelf AllBitsSet => ~TSelf.Zero;

    static abstract bool IsPow2(TSelf value);

    static abstract TSelf Log2(TSelf value);
}
