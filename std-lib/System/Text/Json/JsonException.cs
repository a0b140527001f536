namespace System.Text.Json;

/// <summary>JSON text is malformed, or does not fit the type that it is read as.</summary>
public class JsonException : Exception
{
    private string _problem;

    public JsonException()
    {
    }

    public JsonException(string? message) : this(message, null)
    {
    }

    public JsonException(string? message, Exception? innerException) : base(message, innerException) =>
        _problem = message;

    public JsonException(string? message, string? path, long? lineNumber, long? bytePositionInLine)
        : this(message, path, lineNumber, bytePositionInLine, null)
    {
    }

    public JsonException(
        string? message, string? path, long? lineNumber, long? bytePositionInLine, Exception? innerException)
        : this(message, innerException) =>
        (Path, LineNumber, BytePositionInLine) = (path, lineNumber, bytePositionInLine);

    public string? Path { get; internal set; }

    public long? LineNumber { get; internal set; }

    public long? BytePositionInLine { get; internal set; }

    public override string Message => (_problem ?? base.Message) + (StatesPlace ? Location : "");

    /// <summary>
    /// Whether the message ends by saying where the fault is. A program's own message is left as it is.
    /// </summary>
    internal bool StatesPlace { get; set; }

    private string Location =>
        (Path == null ? "" : $" Path: {Path} |")
        + $" LineNumber: {LineNumber} | BytePositionInLine: {BytePositionInLine}.";

    internal string Problem => _problem;

    internal static JsonException Unplaced(string message, Exception cause = null) =>
        new(message, cause) { StatesPlace = true };

    internal void Place(string path, long line, long column)
    {
        StatesPlace |= _problem == null;
        _problem ??= "The JSON value cannot be converted.";
        (Path, LineNumber, BytePositionInLine) = (path, LineNumber ?? line, BytePositionInLine ?? column);
    }
}
