namespace System.Runtime.CompilerServices;

/// <summary>Has an assembly pass its values to native code unconverted.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class DisableRuntimeMarshallingAttribute : Attribute;
