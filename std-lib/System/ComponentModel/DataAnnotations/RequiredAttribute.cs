namespace System.ComponentModel.DataAnnotations;

/// <summary>Requires a value that is neither null nor blank.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field | AttributeTargets.Parameter)]
public class RequiredAttribute() : ValidationAttribute("{0} is required.")
{
    public bool AllowEmptyStrings { get; set; }

    public override bool IsValid(object? value) =>
        value is string text ? AllowEmptyStrings || !string.IsNullOrWhiteSpace(text) : value != null;
}
