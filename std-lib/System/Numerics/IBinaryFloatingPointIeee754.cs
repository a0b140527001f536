namespace System.Numerics;

/// <summary>A floating-point number of IEEE 754 in base 2.</summary>
public interface IBinaryFloatingPointIeee754<TSelf> : IBinaryNumber<TSelf>, IFloatingPointIeee754<TSelf>
    where TSelf : IBinaryFloatingPointIeee754<TSelf>?
{
}
