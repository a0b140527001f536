namespace System.Diagnostics;

/// <summary>Measures elapsed time.</summary>
public class Stopwatch
{
    public static readonly long Frequency = 1_000_000_000;
    public static readonly bool IsHighResolution = true;
    private long _banked;
    private long _start;

    public bool IsRunning { get; private set; }

    public long ElapsedTicks => _banked + (IsRunning ? GetTimestamp() - _start : 0);

    public long ElapsedMilliseconds => ElapsedTicks / 1_000_000;

    public TimeSpan Elapsed => GetElapsedTime(0, ElapsedTicks);

    public static long GetTimestamp() => Clock.Monotonic();

    public static TimeSpan GetElapsedTime(long startingTimestamp) => GetElapsedTime(startingTimestamp, GetTimestamp());

    public static TimeSpan GetElapsedTime(long startingTimestamp, long endingTimestamp) =>
        new((endingTimestamp - startingTimestamp) / TimeSpan.NanosecondsPerTick);

    public static Stopwatch StartNew()
    {
        var watch = new Stopwatch();
        watch.Start();
        return watch;
    }

    public void Start()
    {
        _banked = ElapsedTicks;
        _start = GetTimestamp();
        IsRunning = true;
    }

    public void Stop()
    {
        _banked = ElapsedTicks;
        IsRunning = false;
    }

    public void Reset()
    {
        _banked = 0;
        IsRunning = false;
    }

    public void Restart()
    {
        Reset();
        Start();
    }

    public override string ToString() => Elapsed.ToString();
}
