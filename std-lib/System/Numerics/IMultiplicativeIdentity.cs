namespace System.Numerics;

/// <summary>A type with a value that changes nothing when it multiplies.</summary>
public interface IMultiplicativeIdentity<TSelf, TResult> where TSelf : IMultiplicativeIdentity<TSelf, TResult>?
{
    static abstract TResult MultiplicativeIdentity { get; }
}
