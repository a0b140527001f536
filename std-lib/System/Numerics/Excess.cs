namespace System.Numerics;

/// <summary>What a conversion does with a value outside the range of its target.</summary>
internal enum Excess
{
    Throws,
    Saturates,
    Wraps,
}
