namespace System.Security.Permissions;

/// <summary>What a declaration of code access security asks for. The runtime enforces none of them.</summary>
[Obsolete("Code access security is not enforced.", DiagnosticId = "SYSLIB0003")]
public enum SecurityAction
{
    Demand = 2,
    Assert,
    Deny,
    PermitOnly,
    LinkDemand,
    InheritanceDemand,
    RequestMinimum,
    RequestOptional,
    RequestRefuse,
}
