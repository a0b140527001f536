namespace System.Threading;

/// <summary>The moment at which a wait gives up. The default is never.</summary>
internal readonly struct Deadline
{
    private const long NanosecondsPerMillisecond = 1_000_000;

    // On the monotonic clock, or zero.
    private readonly long _nanoseconds;

    public Deadline(long milliseconds, string name = "millisecondsTimeout")
    {
        if (milliseconds < Timeout.Infinite)
            Throw.OutOfRange(name);

        _nanoseconds = milliseconds == Timeout.Infinite
            ? 0
            : Clock.Monotonic() + milliseconds * NanosecondsPerMillisecond;
    }

    public Deadline(TimeSpan timeout) : this(Timeout.ToMilliseconds(timeout))
    {
    }

    public bool IsNever => _nanoseconds == 0;

    public bool HasPassed => NanosecondsLeft == 0;

    /// <summary>Negative if there is no limit.</summary>
    public long NanosecondsLeft => IsNever ? -1 : Math.Max(0, _nanoseconds - Clock.Monotonic());

    public bool IsBefore(Deadline other) => _nanoseconds < other._nanoseconds;
}
