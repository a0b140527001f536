namespace System.Runtime;

/// <summary>An interface method has several implementations, and none is the most specific.</summary>
public sealed class AmbiguousImplementationException : Exception
{
    public AmbiguousImplementationException() : base("No implementation is the most specific.")
    {
    }

    public AmbiguousImplementationException(string? message) : base(message)
    {
    }

    public AmbiguousImplementationException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
