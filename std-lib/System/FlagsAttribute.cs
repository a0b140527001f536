namespace System;

/// <summary>Marks an enum whose values are combined as bits.</summary>
[AttributeUsage(AttributeTargets.Enum, Inherited = false)]
public class FlagsAttribute : Attribute
{
}
