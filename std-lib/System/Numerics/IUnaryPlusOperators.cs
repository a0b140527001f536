namespace System.Numerics;

/// <summary>A type that has the unary plus operator.</summary>
public interface IUnaryPlusOperators<TSelf, TResult> where TSelf : IUnaryPlusOperators<TSelf, TResult>?
{
    static abstract TResult operator +(TSelf value);
}
