namespace System.Threading.Tasks;

/// <summary>How a parallel loop ended.</summary>
public struct ParallelLoopResult
{
    public bool IsCompleted { get; internal set; }

    public long? LowestBreakIteration { get; internal set; }
}
