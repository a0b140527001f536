namespace System.Diagnostics.CodeAnalysis;

/// <summary>Silences a warning of an analyser, in the compiled assembly too.</summary>
[AttributeUsage(AttributeTargets.All,
    Inherited = false, AllowMultiple = true)]
public sealed class UnconditionalSuppressMessageAttribute : Attribute
{
    public UnconditionalSuppressMessageAttribute(string category, string checkId)
    {
        Category = category;
        CheckId = checkId;
    }

    public string Category { get; }

    public string CheckId { get; }

    public string? Justification { get; set; }

    public string? Scope { get; set; }

    public string? Target { get; set; }

    public string? MessageId { get; set; }
}
