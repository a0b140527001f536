namespace System.Text.Json;

/// <summary>What JSON text may hold beyond the standard.</summary>
public struct JsonDocumentOptions
{
    public bool AllowTrailingCommas { get; set; }

    public JsonCommentHandling CommentHandling { get; set; }

    public int MaxDepth { get; set; }
}
