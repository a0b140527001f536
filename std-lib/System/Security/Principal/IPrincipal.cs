namespace System.Security.Principal;

/// <summary>A user on whose behalf code runs.</summary>
public interface IPrincipal
{
    IIdentity? Identity { get; }

    bool IsInRole(string role);
}
