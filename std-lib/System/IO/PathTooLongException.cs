namespace System.IO;

/// <summary>A path is longer than the system allows.</summary>
public class PathTooLongException : IOException
{
    public PathTooLongException() : base("The path is too long.")
    {
    }

    public PathTooLongException(string? message) : base(message)
    {
    }

    public PathTooLongException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
