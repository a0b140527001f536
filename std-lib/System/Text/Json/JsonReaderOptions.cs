namespace System.Text.Json;

/// <summary>What a reader accepts beyond strict JSON.</summary>
public struct JsonReaderOptions
{
    public bool AllowTrailingCommas { readonly get; set; }

    public bool AllowMultipleValues { readonly get; set; }

    public JsonCommentHandling CommentHandling { readonly get; set; }

    public int MaxDepth
    {
        readonly get;
        set => field = (int)Require.NotNegative(value, nameof(value));
    }
}
