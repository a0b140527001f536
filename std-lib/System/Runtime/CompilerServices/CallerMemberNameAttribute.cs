namespace System.Runtime.CompilerServices;

/// <summary>Passes the name of the calling member.</summary>
[AttributeUsage(AttributeTargets.Parameter, Inherited = false)]
public sealed class CallerMemberNameAttribute : Attribute
{
}
