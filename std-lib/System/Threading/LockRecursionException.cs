namespace System.Threading;

/// <summary>A thread entered a lock that it holds and may not enter again.</summary>
public class LockRecursionException : Exception
{
    public LockRecursionException() : base("The thread already holds the lock.")
    {
    }

    public LockRecursionException(string? message) : base(message)
    {
    }

    public LockRecursionException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
