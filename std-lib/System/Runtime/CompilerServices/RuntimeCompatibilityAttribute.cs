namespace System.Runtime.CompilerServices;

/// <summary>Records how an assembly sees thrown objects that are not exceptions.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class RuntimeCompatibilityAttribute : Attribute
{
    public bool WrapNonExceptionThrows { get; set; }
}
