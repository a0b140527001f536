namespace System.Numerics;

/// <summary>A type that has logarithms.</summary>
public interface ILogarithmicFunctions<TSelf>
    : IFloatingPointConstants<TSelf> where TSelf : ILogarithmicFunctions<TSelf>?
{
    static abstract TSelf Log(TSelf x);

    static abstract TSelf Log2(TSelf x);

    static abstract TSelf Log10(TSelf x);

    static abstract TSelf Log(TSelf x, TSelf newBase);

    static virtual TSelf LogP1(TSelf x) => TSelf.Log(x + TSelf.One);

    static virtual TSelf Log2P1(TSelf x) => TSelf.Log2(x + TSelf.One);

    static virtual TSelf Log10P1(TSelf x) => TSelf.Log10(x + TSelf.One);
}
