namespace System.Diagnostics.CodeAnalysis;

/// <summary>Marks an output that is null only if an argument is.</summary>
[AttributeUsage(AttributeTargets.Parameter | AttributeTargets.Property
    | AttributeTargets.ReturnValue, AllowMultiple = true, Inherited = false)]
public sealed class NotNullIfNotNullAttribute : Attribute
{
    public NotNullIfNotNullAttribute(string parameterName)
    {
        ParameterName = parameterName;
    }

    public string ParameterName { get; }
}
