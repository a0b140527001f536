using System;

namespace Microsoft.VisualBasic.CompilerServices;

/// <summary>Marks the class that a <c>Module</c> compiles to.</summary>
[AttributeUsage(AttributeTargets.Class, Inherited = false)]
public sealed class StandardModuleAttribute : Attribute
{
}
