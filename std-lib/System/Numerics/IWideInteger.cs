namespace System.Numerics;

/// <summary>What the integers of more than 64 bits share.</summary>
internal interface IWideInteger<TSelf> : IBuiltinInteger<TSelf> where TSelf : IWideInteger<TSelf>
{
    static TSelf IBuiltinNumber<TSelf>.From(long value) => TSelf.CreateTruncating(value);

    int IBinaryInteger<TSelf>.GetByteCount() => this is BigInteger whole ? whole.Width / 8 : 16;
}
