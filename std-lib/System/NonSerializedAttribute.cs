namespace System;

/// <summary>Marks a field that serialisation leaves out.</summary>
[AttributeUsage(AttributeTargets.Field, Inherited = false)]
public sealed class NonSerializedAttribute : Attribute
{
}
