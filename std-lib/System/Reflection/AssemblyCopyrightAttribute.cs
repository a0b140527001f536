namespace System.Reflection;

/// <summary>An assembly's copyright notice.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class AssemblyCopyrightAttribute : Attribute
{
    public AssemblyCopyrightAttribute(string copyright) => Copyright = copyright;

    public string Copyright { get; }
}
