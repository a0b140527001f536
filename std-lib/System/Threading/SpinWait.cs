namespace System.Threading;

/// <summary>Waits briefly by spinning, and then by giving up the processor.</summary>
public struct SpinWait
{
    private const int SpinsBeforeYielding = 10;
    private const int SpinsBeforeSleeping = 200;

    public int Count { get; private set; }

    public readonly bool NextSpinWillYield => Count >= SpinsBeforeYielding;

    public void Reset() => Count = 0;

    public void SpinOnce() => SpinOnce(SpinsBeforeSleeping);

    public void SpinOnce(int sleep1Threshold)
    {
        if (!NextSpinWillYield)
            Thread.SpinWait(1 << Math.Min(Count, 4));
        else if (sleep1Threshold >= 0 && Count >= sleep1Threshold)
            Thread.Sleep(1);
        else
            Thread.Yield();
        Count = Math.Min(Count, int.MaxValue - 1) + 1;
    }

    public static void SpinUntil(Func<bool> condition) => SpinUntil(condition, Timeout.Infinite);

    public static bool SpinUntil(Func<bool> condition, TimeSpan timeout) =>
        SpinUntil(condition, Timeout.ToMilliseconds(timeout));

    public static bool SpinUntil(Func<bool> condition, int millisecondsTimeout)
    {
        Require.NotNull(condition, nameof(condition));
        var deadline = new Deadline(millisecondsTimeout);
        for (SpinWait spinner = default; !condition(); spinner.SpinOnce())
        {
            if (deadline.HasPassed)
                return false;
        }

        return true;
    }
}
