namespace System.ComponentModel.DataAnnotations;

/// <summary>Requires a string or a collection to be long enough.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field | AttributeTargets.Parameter)]
public class MinLengthAttribute(int length) : ValidationAttribute("{0} must have a length of {1} or more.")
{
    public int Length => length;

    private protected override object[] Limits => [Length];

    public override bool IsValid(object? value) => value == null || LengthOf(value) >= Length;
}
