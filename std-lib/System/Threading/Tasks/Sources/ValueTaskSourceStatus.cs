namespace System.Threading.Tasks.Sources;

/// <summary>The outcome so far of the operation behind a value task.</summary>
public enum ValueTaskSourceStatus
{
    Pending,
    Succeeded,
    Faulted,
    Canceled,
}
