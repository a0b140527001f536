namespace System.Diagnostics.CodeAnalysis;

/// <summary>Says what language a string is written in.</summary>
[AttributeUsage(AttributeTargets.Parameter | AttributeTargets.Field | AttributeTargets.Property, Inherited = false)]
public sealed class StringSyntaxAttribute : Attribute
{
    public const string Regex = nameof(Regex);
    public const string Json = nameof(Json);
    public const string CompositeFormat = nameof(CompositeFormat);

    public StringSyntaxAttribute(string syntax)
    {
        Syntax = syntax;
    }

    public string Syntax { get; }
}
