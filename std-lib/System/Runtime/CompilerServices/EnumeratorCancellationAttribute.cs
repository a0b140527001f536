namespace System.Runtime.CompilerServices;

/// <summary>Marks the parameter of an async iterator that receives the enumerator's cancellation token.</summary>
[AttributeUsage(AttributeTargets.Parameter, Inherited = false)]
public sealed class EnumeratorCancellationAttribute : Attribute
{
}
