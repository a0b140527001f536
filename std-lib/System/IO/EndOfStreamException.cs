namespace System.IO;

/// <summary>A read went past the end of a stream.</summary>
public class EndOfStreamException : IOException
{
    public EndOfStreamException() : base("The stream has ended.")
    {
    }

    public EndOfStreamException(string? message) : base(message)
    {
    }

    public EndOfStreamException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
