namespace System.Threading.Tasks;

/// <summary>Limits a parallel loop.</summary>
public class ParallelOptions
{
    private int _maxDegreeOfParallelism = -1;

    public CancellationToken CancellationToken { get; set; }

    public TaskScheduler? TaskScheduler { get; set; } = TaskScheduler.Default;

    public int MaxDegreeOfParallelism
    {
        get => _maxDegreeOfParallelism;
        set =>
            _maxDegreeOfParallelism = value == -1 || value > 0
                ? value
                : throw new ArgumentOutOfRangeException(nameof(value));
    }
}
