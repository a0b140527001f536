namespace System.Numerics;

/// <summary>A type with a value that changes nothing when it is added.</summary>
public interface IAdditiveIdentity<TSelf, TResult> where TSelf : IAdditiveIdentity<TSelf, TResult>?
{
    static abstract TResult AdditiveIdentity { get; }
}
