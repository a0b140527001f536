namespace System;

/// <summary>Gives a static field one value for each thread.</summary>
[AttributeUsage(AttributeTargets.Field, Inherited = false)]
public class ThreadStaticAttribute : Attribute
{
}
