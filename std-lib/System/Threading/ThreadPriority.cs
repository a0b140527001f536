namespace System.Threading;

/// <summary>How urgent a thread is. As on .NET for Linux, it changes nothing.</summary>
public enum ThreadPriority
{
    Lowest,
    BelowNormal,
    Normal,
    AboveNormal,
    Highest,
}
