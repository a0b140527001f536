namespace System.Runtime.CompilerServices;

/// <summary>Passes the path of the calling file.</summary>
[AttributeUsage(AttributeTargets.Parameter, Inherited = false)]
public sealed class CallerFilePathAttribute : Attribute
{
}
