using System.Text.Encodings.Web;
using System.Text.Json.Serialization;

namespace System.Text.Json;

/// <summary>How objects are turned into JSON and back.</summary>
public sealed class JsonSerializerOptions
{
    private readonly Dictionary<Type, JsonContract> _contracts = new();

    public JsonSerializerOptions()
    {
    }

    public JsonSerializerOptions(JsonSerializerDefaults defaults)
    {
        if (defaults != JsonSerializerDefaults.Web)
            return;

        PropertyNamingPolicy = JsonNamingPolicy.CamelCase;
        PropertyNameCaseInsensitive = true;
        NumberHandling = JsonNumberHandling.AllowReadingFromString;
    }

    public JsonSerializerOptions(JsonSerializerOptions options)
    {
        Require.NotNull(options, nameof(options));
        Converters = new List<JsonConverter>(options.Converters);
        WriteIndented = options.WriteIndented;
        IncludeFields = options.IncludeFields;
        IgnoreReadOnlyProperties = options.IgnoreReadOnlyProperties;
        PropertyNameCaseInsensitive = options.PropertyNameCaseInsensitive;
        AllowTrailingCommas = options.AllowTrailingCommas;
        MaxDepth = options.MaxDepth;
        PropertyNamingPolicy = options.PropertyNamingPolicy;
        DictionaryKeyPolicy = options.DictionaryKeyPolicy;
        DefaultIgnoreCondition = options.DefaultIgnoreCondition;
        NumberHandling = options.NumberHandling;
        ReadCommentHandling = options.ReadCommentHandling;
        Encoder = options.Encoder;
    }

    public static JsonSerializerOptions Default { get; } = new();

    public static JsonSerializerOptions Web { get; } = new(JsonSerializerDefaults.Web);

    public IList<JsonConverter> Converters { get; } = new List<JsonConverter>();

    public bool WriteIndented { get; set; }

    public bool IncludeFields { get; set; }

    public bool IgnoreReadOnlyProperties { get; set; }

    public bool PropertyNameCaseInsensitive { get; set; }

    public bool AllowTrailingCommas { get; set; }

    public int MaxDepth { get; set; }

    public JsonNamingPolicy PropertyNamingPolicy { get; set; }

    public JsonNamingPolicy DictionaryKeyPolicy { get; set; }

    public JsonIgnoreCondition DefaultIgnoreCondition { get; set; }

    public JsonNumberHandling NumberHandling { get; set; }

    public JsonCommentHandling ReadCommentHandling { get; set; }

    public JavaScriptEncoder Encoder { get; set; }

    internal JsonWriterOptions ForWriter => new() { Indented = WriteIndented, Encoder = Encoder };

    internal JsonDocumentOptions ForDocument => new()
    {
        AllowTrailingCommas = AllowTrailingCommas,
        CommentHandling = ReadCommentHandling,
        MaxDepth = MaxDepth
    };

    internal JsonContract ContractOf(Type type)
    {
        lock (_contracts)
            return _contracts.TryGetValue(type, out JsonContract known)
                ? known
                : _contracts[type] = JsonContract.Create(type, this);
    }
}
