namespace System.Linq;

/// <summary>Whether a query may choose to run on one thread.</summary>
public enum ParallelExecutionMode
{
    Default,
    ForceParallelism,
}
