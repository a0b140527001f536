namespace System.IO;

/// <summary>A file does not exist.</summary>
public class FileNotFoundException : IOException
{
    public FileNotFoundException() : base("The file does not exist.")
    {
    }

    public FileNotFoundException(string? message) : base(message)
    {
    }

    public FileNotFoundException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public FileNotFoundException(string? message, string? fileName) : base(message)
    {
        FileName = fileName;
    }

    public FileNotFoundException(string? message, string? fileName, Exception? innerException)
        : base(message, innerException)
    {
        FileName = fileName;
    }

    public string? FileName { get; }

    public string? FusionLog => null;
}
