namespace System.IO;

/// <summary>A stream holds data in the wrong format.</summary>
public sealed class InvalidDataException : SystemException
{
    public InvalidDataException() : base("The data is not valid.")
    {
    }

    public InvalidDataException(string? message) : base(message)
    {
    }

    public InvalidDataException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
