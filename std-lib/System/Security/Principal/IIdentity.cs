namespace System.Security.Principal;

/// <summary>Who a user is.</summary>
public interface IIdentity
{
    string? Name { get; }

    string? AuthenticationType { get; }

    bool IsAuthenticated { get; }
}
