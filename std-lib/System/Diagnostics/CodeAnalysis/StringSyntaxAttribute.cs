namespace System.Diagnostics.CodeAnalysis;

/// <summary>Says what language a string is written in.</summary>
[AttributeUsage(AttributeTargets.Parameter | AttributeTargets.Field | AttributeTargets.Property, Inherited = false)]
public sealed class StringSyntaxAttribute : Attribute
{
    public const string Regex = nameof(Regex);
    public const string Json = nameof(Json);
    public const string Uri = nameof(Uri);
    public const string Xml = nameof(Xml);
    public const string CompositeFormat = nameof(CompositeFormat);
    public const string DateOnlyFormat = nameof(DateOnlyFormat);
    public const string DateTimeFormat = nameof(DateTimeFormat);
    public const string EnumFormat = nameof(EnumFormat);
    public const string GuidFormat = nameof(GuidFormat);
    public const string NumericFormat = nameof(NumericFormat);
    public const string TimeOnlyFormat = nameof(TimeOnlyFormat);
    public const string TimeSpanFormat = nameof(TimeSpanFormat);

    public StringSyntaxAttribute(string syntax)
    {
        Syntax = syntax;
    }

    public string Syntax { get; }
}
