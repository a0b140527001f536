namespace System.ComponentModel.DataAnnotations;

/// <summary>Limits the length of a string or a collection. The limit -1 is none.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field | AttributeTargets.Parameter)]
public class MaxLengthAttribute(int length) : ValidationAttribute("{0} must have a length of {1} or less.")
{
    public MaxLengthAttribute() : this(-1)
    {
    }

    public int Length => length;

    private protected override object[] Limits => [Length];

    public override bool IsValid(object? value) => value == null || Length == -1 || LengthOf(value) <= Length;
}
