namespace System.ComponentModel.DataAnnotations;

/// <summary>Limits the length of a string.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field | AttributeTargets.Parameter)]
public class StringLengthAttribute(int maximumLength) : ValidationAttribute("{0} must have {2} to {1} characters.")
{
    public int MaximumLength => maximumLength;

    public int MinimumLength { get; set; }

    private protected override object[] Limits => [MaximumLength, MinimumLength];

    public override bool IsValid(object? value) =>
        value == null || (((string)value).Length is var length && length >= MinimumLength && length <= MaximumLength);
}
