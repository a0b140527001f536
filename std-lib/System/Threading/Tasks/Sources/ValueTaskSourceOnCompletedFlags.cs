namespace System.Threading.Tasks.Sources;

/// <summary>What a value task's source must carry over to a continuation.</summary>
[Flags]
public enum ValueTaskSourceOnCompletedFlags
{
    None = 0,
    UseSchedulingContext = 1,
    FlowExecutionContext = 2,
}
