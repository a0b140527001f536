namespace System.Threading;

/// <summary>What a lazy value does when threads race to make it, or making it fails.</summary>
public enum LazyThreadSafetyMode
{
    None,
    PublicationOnly,
    ExecutionAndPublication,
}
