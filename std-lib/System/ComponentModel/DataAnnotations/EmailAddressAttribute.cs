namespace System.ComponentModel.DataAnnotations;

/// <summary>Requires text on one line, with one <c>@</c> inside it.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field | AttributeTargets.Parameter)]
public sealed class EmailAddressAttribute() : ValidationAttribute("{0} is not an e-mail address.")
{
    public override bool IsValid(object? value) =>
        value == null
        || (value is string text && text.Split('@') is [not "", not ""] && !text.AsSpan().ContainsAny('\r', '\n'));
}
