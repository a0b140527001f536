namespace System.Security;

/// <summary>Marks a module that holds unsafe code.</summary>
[AttributeUsage(AttributeTargets.Module, AllowMultiple = true, Inherited = false)]
public sealed class UnverifiableCodeAttribute : Attribute
{
}
