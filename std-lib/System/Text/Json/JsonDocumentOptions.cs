namespace System.Text.Json;

/// <summary>What a document accepts beyond strict JSON.</summary>
public struct JsonDocumentOptions
{
    private bool _refusesDuplicates;

    public bool AllowTrailingCommas { readonly get; set; }

    public bool AllowDuplicateProperties
    {
        get => !_refusesDuplicates;
        set => _refusesDuplicates = !value;
    }

    public JsonCommentHandling CommentHandling
    {
        readonly get;
        set => field = value <= JsonCommentHandling.Skip ? value : throw new ArgumentOutOfRangeException(nameof(value));
    }

    public int MaxDepth
    {
        readonly get;
        set => field = (int)Require.NotNegative(value, nameof(value));
    }

    internal readonly JsonReaderOptions ForReader =>
        new() { AllowTrailingCommas = AllowTrailingCommas, CommentHandling = CommentHandling, MaxDepth = MaxDepth };
}
