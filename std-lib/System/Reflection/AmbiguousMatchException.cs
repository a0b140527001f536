namespace System.Reflection;

/// <summary>More than one member fits what was asked for.</summary>
public sealed class AmbiguousMatchException : SystemException
{
    public AmbiguousMatchException() : base("More than one member matches.")
    {
    }

    public AmbiguousMatchException(string? message) : base(message)
    {
    }

    public AmbiguousMatchException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
