namespace System.ComponentModel.DataAnnotations;

/// <summary>Says how a declaration is shown to people.</summary>
[AttributeUsage(
    AttributeTargets.Class | AttributeTargets.Method | AttributeTargets.Property | AttributeTargets.Field
    | AttributeTargets.Parameter)]
public sealed class DisplayAttribute : Attribute
{
    public string? Name { get; set; }

    public string? ShortName { get; set; }

    public string? Description { get; set; }

    public string? GroupName { get; set; }

    public int Order { get; set; }

    public string? GetName() => Name;

    public string? GetShortName() => ShortName ?? Name;

    public string? GetDescription() => Description;
}
