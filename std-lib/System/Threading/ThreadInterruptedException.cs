namespace System.Threading;

/// <summary>A thread was interrupted while it waited.</summary>
public class ThreadInterruptedException : SystemException
{
    public ThreadInterruptedException() : base("The thread was interrupted while it waited.")
    {
    }

    public ThreadInterruptedException(string? message) : base(message)
    {
    }

    public ThreadInterruptedException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
