namespace System.Threading;

/// <summary>Whether a thread may enter a lock that it holds.</summary>
public enum LockRecursionPolicy
{
    NoRecursion,
    SupportsRecursion,
}
