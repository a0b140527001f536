namespace System.Threading;

/// <summary>A thread is not in a state that allows the operation.</summary>
public class ThreadStateException : SystemException
{
    public ThreadStateException() : base("The state of the thread does not allow this.")
    {
    }

    public ThreadStateException(string? message) : base(message)
    {
    }

    public ThreadStateException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
