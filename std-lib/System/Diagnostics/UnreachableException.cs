namespace System.Diagnostics;

/// <summary>Code that was thought impossible to reach has run.</summary>
public sealed class UnreachableException : Exception
{
    public UnreachableException() : base("Code that should be unreachable has run.")
    {
    }

    public UnreachableException(string? message) : base(message)
    {
    }

    public UnreachableException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
