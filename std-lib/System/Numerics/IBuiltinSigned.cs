namespace System.Numerics;

/// <summary>What the signed integers and the other signed numbers of the library share.</summary>
internal interface IBuiltinSigned<TSelf> : ISignedNumber<TSelf> where TSelf : IBuiltinSigned<TSelf>
{
    static TSelf ISignedNumber<TSelf>.NegativeOne => -TSelf.One;
}
