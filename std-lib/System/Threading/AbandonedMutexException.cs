namespace System.Threading;

/// <summary>A thread was given a mutex whose owner had ended without releasing it.</summary>
public class AbandonedMutexException : SystemException
{
    public AbandonedMutexException() : base("The owner of the mutex ended without releasing it.")
    {
    }

    public AbandonedMutexException(string? message) : base(message)
    {
    }

    public AbandonedMutexException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
