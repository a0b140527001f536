namespace System.Runtime.Serialization.Formatters;

/// <summary>How a serialiser spells the names of assemblies.</summary>
public enum FormatterAssemblyStyle
{
    Simple,
    Full,
}
