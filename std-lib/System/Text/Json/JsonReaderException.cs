namespace System.Text.Json;

/// <summary>JSON text is malformed.</summary>
internal sealed class JsonReaderException : JsonException
{
    public JsonReaderException(string message, long line, long column) : base(message, null, line, column) =>
        StatesPlace = true;
}
