namespace System.Numerics;

/// <summary>A type that has the hyperbolic functions.</summary>
public interface IHyperbolicFunctions<TSelf> : IFloatingPointConstants<TSelf> where TSelf : IHyperbolicFunctions<TSelf>?
{
    static abstract TSelf Sinh(TSelf x);

    static abstract TSelf Cosh(TSelf x);

    static abstract TSelf Tanh(TSelf x);

    static abstract TSelf Asinh(TSelf x);

    static abstract TSelf Acosh(TSelf x);

    static abstract TSelf Atanh(TSelf x);
}
