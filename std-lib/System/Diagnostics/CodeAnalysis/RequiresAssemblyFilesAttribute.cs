namespace System.Diagnostics.CodeAnalysis;

/// <summary>Marks code that needs assemblies to be files.</summary>
[AttributeUsage(
    AttributeTargets.Constructor | AttributeTargets.Method | AttributeTargets.Property | AttributeTargets.Event,
    Inherited = false)]
public sealed class RequiresAssemblyFilesAttribute(string message) : Attribute
{
    public RequiresAssemblyFilesAttribute() : this(null)
    {
    }

    public string? Message => message;

    public string? Url { get; set; }
}
