using System.Text.RegularExpressions;

namespace System.ComponentModel.DataAnnotations;

/// <summary>Requires the whole of a value to match a pattern.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field | AttributeTargets.Parameter)]
public class RegularExpressionAttribute(string pattern) : ValidationAttribute("{0} must match '{1}'.")
{
    public string Pattern => pattern;

    private protected override object[] Limits => [Pattern];

    public override bool IsValid(object? value) =>
        Convert.ToString(value) is var text
        && (text == "" || (Regex.Match(text, Pattern) is { Success: true } match && match.Length == text.Length));
}
