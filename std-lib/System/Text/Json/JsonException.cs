namespace System.Text.Json;

/// <summary>JSON text is malformed, or does not fit the type that it is read as.</summary>
public class JsonException : Exception
{
    public JsonException()
    {
    }

    public JsonException(string message) : base(message)
    {
    }

    public JsonException(string message, Exception innerException) : base(message, innerException)
    {
    }

    public JsonException(string message, string path, long? lineNumber, long? bytePositionInLine) : base(message)
    {
        Path = path;
        LineNumber = lineNumber;
        BytePositionInLine = bytePositionInLine;
    }

    public string Path { get; internal set; }

    public long? LineNumber { get; }

    public long? BytePositionInLine { get; }
}
