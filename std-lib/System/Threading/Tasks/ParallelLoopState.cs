namespace System.Threading.Tasks;

/// <summary>Lets an iteration of a parallel loop end the loop early.</summary>
public class ParallelLoopState
{
    private readonly ParallelLoop _loop;

    internal long Iteration;

    internal ParallelLoopState(ParallelLoop loop) => _loop = loop;

    public bool IsStopped => _loop.IsStopped;

    public bool IsExceptional => _loop.IsExceptional;

    public long? LowestBreakIteration => _loop.LowestBreakIteration;

    public bool ShouldExitCurrentIteration => _loop.Skips(Iteration);

    public void Stop() => _loop.Stop();

    public void Break() => _loop.Break(Iteration);
}
