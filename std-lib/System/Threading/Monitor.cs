namespace System.Threading;

/// <summary>The locks of <c>lock</c> statements. A program has one thread, so a lock is always free and only ownership is tracked.</summary>
public static class Monitor
{
    private static readonly List<object> s_held = new();

    public static void Enter(object obj)
    {
        Require.NotNull(obj, nameof(obj));
        s_held.Add(obj);
    }

    public static void Enter(object obj, ref bool lockTaken)
    {
        if (lockTaken)
            Throw.Argument("The flag must start as false.", nameof(lockTaken));

        Enter(obj);
        lockTaken = true;
    }

    public static bool TryEnter(object obj)
    {
        Enter(obj);
        return true;
    }

    public static bool TryEnter(object obj, int millisecondsTimeout) => TryEnter(obj);

    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj);

    public static void TryEnter(object obj, ref bool lockTaken) => Enter(obj, ref lockTaken);

    public static void Exit(object obj)
    {
        int index = Find(obj);
        if (index < 0)
            throw new SynchronizationLockException();

        s_held.RemoveAt(index);
    }

    public static bool IsEntered(object obj) => Find(obj) >= 0;

    private static int Find(object obj)
    {
        Require.NotNull(obj, nameof(obj));
        int index = s_held.Count - 1;
        while (index >= 0 && s_held[index] != obj)
            index--;

        return index;
    }
}
