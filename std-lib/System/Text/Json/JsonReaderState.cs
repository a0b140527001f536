namespace System.Text.Json;

/// <summary>Where a reader had got to, so that another can go on with more input.</summary>
public readonly struct JsonReaderState
{
    internal readonly Progress Reached;

    public JsonReaderState(JsonReaderOptions options = default) => Options = options;

    internal JsonReaderState(JsonReaderOptions options, Progress reached) => (Options, Reached) = (options, reached);

    public JsonReaderOptions Options { get; }

    internal struct Progress
    {
        public Nesting Open;

        /// <summary>The last token that was not a comment.</summary>
        public JsonTokenType Previous;
        public bool IsAfterComma;
        public long Line;
        public long Column;
    }
}
