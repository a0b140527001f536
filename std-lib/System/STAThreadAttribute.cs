namespace System;

/// <summary>Asks for a single-threaded COM apartment, where COM exists.</summary>
[AttributeUsage(AttributeTargets.Method)]
public sealed class STAThreadAttribute : Attribute
{
}
