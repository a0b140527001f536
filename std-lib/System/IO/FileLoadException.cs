namespace System.IO;

/// <summary>An assembly was found but cannot be loaded.</summary>
public class FileLoadException : IOException
{
    public FileLoadException() : base("The assembly cannot be loaded.")
    {
    }

    public FileLoadException(string? message) : base(message)
    {
    }

    public FileLoadException(string? message, Exception? inner) : base(message, inner)
    {
    }

    public FileLoadException(string? message, string? fileName) : base(message)
    {
        FileName = fileName;
    }

    public FileLoadException(string? message, string? fileName, Exception? inner) : base(message, inner)
    {
        FileName = fileName;
    }

    public string? FileName { get; }
}
