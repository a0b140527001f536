namespace System.Linq;

/// <summary>How soon a query should give its first results.</summary>
public enum ParallelMergeOptions
{
    Default,
    NotBuffered,
    AutoBuffered,
    FullyBuffered,
}
