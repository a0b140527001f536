namespace System.Threading;

/// <summary>A semaphore was released beyond its maximum.</summary>
public class SemaphoreFullException : SystemException
{
    public SemaphoreFullException() : base("The semaphore is already at its maximum count.")
    {
    }

    public SemaphoreFullException(string? message) : base(message)
    {
    }

    public SemaphoreFullException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
