namespace System.Numerics;

/// <summary>A type that has exponentials.</summary>
public interface IExponentialFunctions<TSelf>
    : IFloatingPointConstants<TSelf> where TSelf : IExponentialFunctions<TSelf>?
{
    static abstract TSelf Exp(TSelf x);

    static abstract TSelf Exp2(TSelf x);

    static abstract TSelf Exp10(TSelf x);

    static virtual TSelf ExpM1(TSelf x) => TSelf.Exp(x) - TSelf.One;

    static virtual TSelf Exp2M1(TSelf x) => TSelf.Exp2(x) - TSelf.One;

    static virtual TSelf Exp10M1(TSelf x) => TSelf.Exp10(x) - TSelf.One;
}
