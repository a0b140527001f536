namespace System;

/// <summary>The direction in which a number is rounded.</summary>
public enum MidpointRounding
{
    ToEven,
    AwayFromZero,
    ToZero,
    ToNegativeInfinity,
    ToPositiveInfinity,
}
