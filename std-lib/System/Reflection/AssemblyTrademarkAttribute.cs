namespace System.Reflection;

/// <summary>An assembly's trademark notice.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class AssemblyTrademarkAttribute : Attribute
{
    public AssemblyTrademarkAttribute(string trademark) => Trademark = trademark;

    public string Trademark { get; }
}
