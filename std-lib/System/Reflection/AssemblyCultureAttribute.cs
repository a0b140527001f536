namespace System.Reflection;

/// <summary>Sets the culture in an assembly's identity.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class AssemblyCultureAttribute : Attribute
{
    public AssemblyCultureAttribute(string culture) => Culture = culture;

    public string Culture { get; }
}
