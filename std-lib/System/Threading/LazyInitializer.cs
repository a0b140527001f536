namespace System.Threading;

/// <summary>Fills a variable at its first use, with no object to stand in for it.</summary>
public static class LazyInitializer
{
    public static T EnsureInitialized<T>([NotNull] ref T? target) where T : class =>
        Volatile.Read(ref target) ?? EnsureInitialized(ref target, Activator.CreateInstance<T>);

    public static T EnsureInitialized<T>([NotNull] ref T? target, Func<T> valueFactory) where T : class
    {
        if (Volatile.Read(ref target) == null)
            Interlocked.CompareExchange(ref target, Create(valueFactory), null);

        return target;
    }

    public static T EnsureInitialized<T>(
        [NotNull] ref T? target, [NotNullIfNotNull(nameof(syncLock))] ref object? syncLock, Func<T> valueFactory)
        where T : class
    {
        lock (EnsureInitialized(ref syncLock, static () => new object()))
            return target ??= Create(valueFactory);
    }

    public static T EnsureInitialized<T>(
        [AllowNull] ref T target, ref bool initialized, [NotNullIfNotNull(nameof(syncLock))] ref object? syncLock) =>
        EnsureInitialized(ref target, ref initialized, ref syncLock, Activator.CreateInstance<T>);

    public static T EnsureInitialized<T>(
        [AllowNull] ref T target, ref bool initialized, [NotNullIfNotNull(nameof(syncLock))] ref object? syncLock,
        Func<T> valueFactory)
    {
        lock (EnsureInitialized(ref syncLock, static () => new object()))
        {
            if (!initialized)
                target = valueFactory();
            initialized = true;
            return target;
        }
    }

    private static T Create<T>(Func<T> factory) where T : class =>
        factory() ?? throw new InvalidOperationException("The factory returned null.");
}
