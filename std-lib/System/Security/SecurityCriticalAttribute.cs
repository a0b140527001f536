namespace System.Security;

/// <summary>Marks code as critical. Only .NET Framework heeds it.</summary>
[AttributeUsage(
    AttributeTargets.Assembly | AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum
    | AttributeTargets.Constructor | AttributeTargets.Method | AttributeTargets.Field | AttributeTargets.Interface
    | AttributeTargets.Delegate, Inherited = false)]
public sealed class SecurityCriticalAttribute : Attribute;
