namespace System.Runtime.CompilerServices;

/// <summary>Marks an assembly that has no code, and is only for compiling against.</summary>
[AttributeUsage(AttributeTargets.Assembly)]
public sealed class ReferenceAssemblyAttribute : Attribute
{
    public ReferenceAssemblyAttribute()
    {
    }

    public ReferenceAssemblyAttribute(string? description) => Description = description;

    public string? Description { get; }
}
