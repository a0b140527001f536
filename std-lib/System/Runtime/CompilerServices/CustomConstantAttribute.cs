namespace System.Runtime.CompilerServices;

/// <summary>Records the value of a constant that metadata has no form for.</summary>
[AttributeUsage(AttributeTargets.Field | AttributeTargets.Parameter, Inherited = false)]
public abstract class CustomConstantAttribute : Attribute
{
    public abstract object? Value { get; }
}
