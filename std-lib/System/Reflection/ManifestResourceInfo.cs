namespace System.Reflection;

/// <summary>Where a resource of an assembly is kept.</summary>
public class ManifestResourceInfo(
    Assembly? containingAssembly, string? containingFileName, ResourceLocation resourceLocation)
{
    public virtual Assembly? ReferencedAssembly => containingAssembly;

    public virtual string? FileName => containingFileName;

    public virtual ResourceLocation ResourceLocation => resourceLocation;
}
