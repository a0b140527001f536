namespace System.Text.Json;

/// <summary>What the text of a reader may hold beyond the standard.</summary>
public struct JsonReaderOptions
{
    internal JsonDocumentOptions ForDocument;

    public bool AllowTrailingCommas
    {
        get => ForDocument.AllowTrailingCommas;
        set => ForDocument.AllowTrailingCommas = value;
    }

    public JsonCommentHandling CommentHandling
    {
        get => ForDocument.CommentHandling;
        set => ForDocument.CommentHandling = value;
    }
}
