using System.Collections.Concurrent;
using System.Collections.ObjectModel;
using System.Text.Encodings.Web;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;

namespace System.Text.Json;

/// <summary>How objects are turned into JSON and back. The options cannot change once they have been used.</summary>
public sealed class JsonSerializerOptions
{
    private readonly ConcurrentDictionary<Type, JsonConverter> _chosen = new();
    private JsonWriterOptions _layout;
    private JsonDocumentOptions _syntax;

    public JsonSerializerOptions() => Converters = new ConverterList(this);

    public JsonSerializerOptions(JsonSerializerDefaults defaults) : this()
    {
        if (defaults == JsonSerializerDefaults.Web)
            (PropertyNamingPolicy, PropertyNameCaseInsensitive, NumberHandling) =
                (JsonNamingPolicy.CamelCase, true, JsonNumberHandling.AllowReadingFromString);

        if (defaults == JsonSerializerDefaults.Strict)
        {
            (UnmappedMemberHandling, AllowDuplicateProperties) = (JsonUnmappedMemberHandling.Disallow, false);
            RespectNullableAnnotations = RespectRequiredConstructorParameters = true;
        }
    }

    public JsonSerializerOptions(JsonSerializerOptions options) : this()
    {
        Require.NotNull(options, nameof(options));
        foreach (JsonConverter converter in options.Converters)
            Converters.Add(converter);

        (_layout, _syntax) = (options._layout, options._syntax);
        AllowOutOfOrderMetadataProperties = options.AllowOutOfOrderMetadataProperties;
        DefaultBufferSize = options.DefaultBufferSize;
        DefaultIgnoreCondition = options.DefaultIgnoreCondition;
        DictionaryKeyPolicy = options.DictionaryKeyPolicy;
        IgnoreReadOnlyFields = options.IgnoreReadOnlyFields;
        IgnoreReadOnlyProperties = options.IgnoreReadOnlyProperties;
        IncludeFields = options.IncludeFields;
        NumberHandling = options.NumberHandling;
        PreferredObjectCreationHandling = options.PreferredObjectCreationHandling;
        PropertyNameCaseInsensitive = options.PropertyNameCaseInsensitive;
        PropertyNamingPolicy = options.PropertyNamingPolicy;
        ReferenceHandler = options.ReferenceHandler;
        RespectNullableAnnotations = options.RespectNullableAnnotations;
        RespectRequiredConstructorParameters = options.RespectRequiredConstructorParameters;
        TypeInfoResolver = options.TypeInfoResolver;
        UnknownTypeHandling = options.UnknownTypeHandling;
        UnmappedMemberHandling = options.UnmappedMemberHandling;
    }

    public static JsonSerializerOptions Default => field ??= Fixed(JsonSerializerDefaults.General);

    public static JsonSerializerOptions Web => field ??= Fixed(JsonSerializerDefaults.Web);

    public static JsonSerializerOptions Strict => field ??= Fixed(JsonSerializerDefaults.Strict);

    public bool IsReadOnly { get; private set; }

    public IList<JsonConverter> Converters { get; }

    public bool WriteIndented
    {
        get => _layout.Indented;
        set => _layout.Indented = Editing(value);
    }

    public char IndentCharacter
    {
        get => _layout.IndentCharacter;
        set => _layout.IndentCharacter = Editing(value);
    }

    public int IndentSize
    {
        get => _layout.IndentSize;
        set => _layout.IndentSize = Editing(value);
    }

    public string NewLine
    {
        get => _layout.NewLine;
        set => _layout.NewLine = Editing(value);
    }

    public JavaScriptEncoder? Encoder
    {
        get => _layout.Encoder;
        set => _layout.Encoder = Editing(value);
    }

    public bool AllowTrailingCommas
    {
        get => _syntax.AllowTrailingCommas;
        set => _syntax.AllowTrailingCommas = Editing(value);
    }

    public bool AllowDuplicateProperties
    {
        get => _syntax.AllowDuplicateProperties;
        set => _syntax.AllowDuplicateProperties = Editing(value);
    }

    public JsonCommentHandling ReadCommentHandling
    {
        get => _syntax.CommentHandling;
        set => _syntax.CommentHandling = Editing(value);
    }

    public int MaxDepth
    {
        get => _syntax.MaxDepth;
        set => _layout.MaxDepth = _syntax.MaxDepth = Editing(value);
    }

    public bool AllowOutOfOrderMetadataProperties
    {
        get;
        set => field = Editing(value);
    }

    public int DefaultBufferSize
    {
        get;
        set => field = Editing(value);
    } = 16384;

    public JsonIgnoreCondition DefaultIgnoreCondition
    {
        get;
        set => field = value != JsonIgnoreCondition.Always ? Editing(value) : throw Errors.UnknownOption(nameof(value));
    }

    public JsonNamingPolicy? DictionaryKeyPolicy
    {
        get;
        set => field = Editing(value);
    }

    public bool IgnoreReadOnlyFields
    {
        get;
        set => field = Editing(value);
    }

    public bool IgnoreReadOnlyProperties
    {
        get;
        set => field = Editing(value);
    }

    public bool IncludeFields
    {
        get;
        set => field = Editing(value);
    }

    public JsonNumberHandling NumberHandling
    {
        get;
        set => field = Editing(value);
    }

    public JsonObjectCreationHandling PreferredObjectCreationHandling
    {
        get;
        set => field = Editing(value);
    }

    public bool PropertyNameCaseInsensitive
    {
        get;
        set => field = Editing(value);
    }

    public JsonNamingPolicy? PropertyNamingPolicy
    {
        get;
        set => field = Editing(value);
    }

    public ReferenceHandler? ReferenceHandler
    {
        get;
        set => field = Editing(value);
    }

    public bool RespectNullableAnnotations
    {
        get;
        set => field = Editing(value);
    }

    public bool RespectRequiredConstructorParameters
    {
        get;
        set => field = Editing(value);
    }

    public IJsonTypeInfoResolver? TypeInfoResolver
    {
        get;
        set => field = Editing(value);
    }

    public JsonUnknownTypeHandling UnknownTypeHandling
    {
        get;
        set => field = Editing(value);
    }

    public JsonUnmappedMemberHandling UnmappedMemberHandling
    {
        get;
        set => field = Editing(value);
    }

    internal JsonWriterOptions ForWriter => _layout;

    internal JsonReaderOptions ForReader => _syntax.ForReader;

    public void MakeReadOnly() => IsReadOnly = true;

    public void MakeReadOnly(bool populateMissingResolver) => MakeReadOnly();

    public JsonConverter GetConverter(Type typeToConvert)
    {
        IsReadOnly = true;
        if (_chosen.TryGetValue(typeToConvert, out JsonConverter known))
            return known;
        if (TypeInfoResolver != null && !TryGetTypeInfo(typeToConvert, out _))
            throw Unresolved(typeToConvert);

        return _chosen[typeToConvert] = ConverterChoice.For(typeToConvert, this);
    }

    public JsonTypeInfo GetTypeInfo(Type type) =>
        TryGetTypeInfo(type, out JsonTypeInfo typeInfo) ? typeInfo : throw Unresolved(type);

    public bool TryGetTypeInfo(Type type, [NotNullWhen(true)] out JsonTypeInfo? typeInfo) =>
        (typeInfo = (TypeInfoResolver ?? new DefaultJsonTypeInfoResolver()).GetTypeInfo(type, this)) != null;

    internal JsonConverter<T> ConverterOf<T>() => (JsonConverter<T>)GetConverter(typeof(T));

    private static JsonSerializerOptions Fixed(JsonSerializerDefaults defaults) => new(defaults) { IsReadOnly = true };

    private static Exception Unresolved(Type type) =>
        new NotSupportedException($"The options' resolver does not know the type '{type}'.");

    private T Editing<T>(T value) =>
        !IsReadOnly
            ? value
            : throw new InvalidOperationException("The options cannot change once they have been used.");

    private sealed class ConverterList(JsonSerializerOptions options) : Collection<JsonConverter>
    {
        protected override void InsertItem(int index, JsonConverter item) =>
            base.InsertItem(index, options.Editing(item));

        protected override void SetItem(int index, JsonConverter item) => base.SetItem(index, options.Editing(item));

        protected override void RemoveItem(int index) => base.RemoveItem(options.Editing(index));

        protected override void ClearItems() => options.Editing(Items).Clear();
    }
}
