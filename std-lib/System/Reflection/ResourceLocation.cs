namespace System.Reflection;

/// <summary>Where a resource is kept.</summary>
[Flags]
public enum ResourceLocation
{
    Embedded = 1,
    ContainedInAnotherAssembly = 2,
    ContainedInManifestFile = 4,
}
