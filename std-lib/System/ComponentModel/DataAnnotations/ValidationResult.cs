namespace System.ComponentModel.DataAnnotations;

/// <summary>A failed check. One that succeeded is null.</summary>
public class ValidationResult(string? errorMessage, IEnumerable<string>? memberNames)
{
    public static readonly ValidationResult? Success;

    public ValidationResult(string? errorMessage) : this(errorMessage, null)
    {
    }

    public string? ErrorMessage { get; set; } = errorMessage;

    public IEnumerable<string> MemberNames { get; } = memberNames ?? [];

    public override string ToString() => ErrorMessage ?? base.ToString();
}
