namespace System.Reflection;

/// <summary>The product that an assembly belongs to.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class AssemblyProductAttribute : Attribute
{
    public AssemblyProductAttribute(string product) => Product = product;

    public string Product { get; }
}
