namespace System.Threading;

/// <summary>What older runtimes threw into a thread to end it. It is never thrown here.</summary>
public sealed class ThreadAbortException : SystemException
{
    private ThreadAbortException()
    {
    }

    public object? ExceptionState => null;
}
