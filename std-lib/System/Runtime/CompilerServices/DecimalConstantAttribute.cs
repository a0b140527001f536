namespace System.Runtime.CompilerServices;

/// <summary>Records the value of a <c>decimal</c> constant.</summary>
[AttributeUsage(AttributeTargets.Field | AttributeTargets.Parameter, Inherited = false)]
public sealed class DecimalConstantAttribute : Attribute
{
    public DecimalConstantAttribute(byte scale, byte sign, uint hi, uint mid, uint low)
        : this(scale, sign, (int)hi, (int)mid, (int)low)
    {
    }

    public DecimalConstantAttribute(byte scale, byte sign, int hi, int mid, int low)
    {
        Value = new decimal(low, mid, hi, sign != 0, scale);
    }

    public decimal Value { get; }
}
