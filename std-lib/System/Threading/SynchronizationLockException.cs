namespace System.Threading;

/// <summary>A lock was released by a thread that does not hold it.</summary>
public class SynchronizationLockException : SystemException
{
    public SynchronizationLockException() : base("The thread does not hold the lock.")
    {
    }

    public SynchronizationLockException(string? message) : base(message)
    {
    }

    public SynchronizationLockException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
