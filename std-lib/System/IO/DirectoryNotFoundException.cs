namespace System.IO;

/// <summary>A folder of a path does not exist.</summary>
public class DirectoryNotFoundException : IOException
{
    public DirectoryNotFoundException() : base("The folder does not exist.")
    {
    }

    public DirectoryNotFoundException(string? message) : base(message)
    {
    }

    public DirectoryNotFoundException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
