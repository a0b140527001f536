namespace System.Security;

/// <summary>Marks critical code as safe to call. Only .NET Framework heeds it.</summary>
[AttributeUsage(
    AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum | AttributeTargets.Constructor
    | AttributeTargets.Method | AttributeTargets.Field | AttributeTargets.Interface | AttributeTargets.Delegate,
    Inherited = false)]
public sealed class SecuritySafeCriticalAttribute : Attribute;
