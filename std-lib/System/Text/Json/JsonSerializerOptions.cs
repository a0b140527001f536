using System.Collections.Concurrent;
using System.Collections.ObjectModel;
using System.Linq;
using System.Text.Encodings.Web;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;

namespace System.Text.Json;

/// <summary>How objects are turned into JSON and back. The options cannot change once they have been used.</summary>
public sealed class JsonSerializerOptions
{
    // Programs often make new options for each call, so those that equal a recent one share its converters.
    private static readonly JsonSerializerOptions[] s_recent = new JsonSerializerOptions[16];
    private static uint s_arrivals;

    private ConcurrentDictionary<Type, JsonConverter> _chosen;
    private Settings _settings = new() { DefaultBufferSize = 16384 };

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

        _settings = options._settings;
    }

    public static JsonSerializerOptions Default => field ??= Fixed(JsonSerializerDefaults.General);

    public static JsonSerializerOptions Web => field ??= Fixed(JsonSerializerDefaults.Web);

    public static JsonSerializerOptions Strict => field ??= Fixed(JsonSerializerDefaults.Strict);

    public bool IsReadOnly { get; private set; }

    public IList<JsonConverter> Converters { get; }

    public bool WriteIndented
    {
        get => _settings.Layout.Indented;
        set => _settings.Layout.Indented = Editing(value);
    }

    public char IndentCharacter
    {
        get => _settings.Layout.IndentCharacter;
        set => _settings.Layout.IndentCharacter = Editing(value);
    }

    public int IndentSize
    {
        get => _settings.Layout.IndentSize;
        set => _settings.Layout.IndentSize = Editing(value);
    }

    public string NewLine
    {
        get => _settings.Layout.NewLine;
        set => _settings.Layout.NewLine = Editing(value);
    }

    public JavaScriptEncoder? Encoder
    {
        get => _settings.Layout.Encoder;
        set => _settings.Layout.Encoder = Editing(value);
    }

    public bool AllowTrailingCommas
    {
        get => _settings.Syntax.AllowTrailingCommas;
        set => _settings.Syntax.AllowTrailingCommas = Editing(value);
    }

    public bool AllowDuplicateProperties
    {
        get => _settings.Syntax.AllowDuplicateProperties;
        set => _settings.Syntax.AllowDuplicateProperties = Editing(value);
    }

    public JsonCommentHandling ReadCommentHandling
    {
        get => _settings.Syntax.CommentHandling;
        set => _settings.Syntax.CommentHandling = Editing(value);
    }

    public int MaxDepth
    {
        get => _settings.Syntax.MaxDepth;
        set => _settings.Layout.MaxDepth = _settings.Syntax.MaxDepth = Editing(value);
    }

    public bool AllowOutOfOrderMetadataProperties
    {
        get => _settings.AllowOutOfOrderMetadataProperties;
        set => _settings.AllowOutOfOrderMetadataProperties = Editing(value);
    }

    public int DefaultBufferSize
    {
        get => _settings.DefaultBufferSize;
        set => _settings.DefaultBufferSize = Editing(value);
    }

    public JsonIgnoreCondition DefaultIgnoreCondition
    {
        get => _settings.DefaultIgnoreCondition;
        set => _settings.DefaultIgnoreCondition =
            value != JsonIgnoreCondition.Always ? Editing(value) : throw Errors.UnknownOption(nameof(value));
    }

    public JsonNamingPolicy? DictionaryKeyPolicy
    {
        get => _settings.DictionaryKeyPolicy;
        set => _settings.DictionaryKeyPolicy = Editing(value);
    }

    public bool IgnoreReadOnlyFields
    {
        get => _settings.IgnoreReadOnlyFields;
        set => _settings.IgnoreReadOnlyFields = Editing(value);
    }

    public bool IgnoreReadOnlyProperties
    {
        get => _settings.IgnoreReadOnlyProperties;
        set => _settings.IgnoreReadOnlyProperties = Editing(value);
    }

    public bool IncludeFields
    {
        get => _settings.IncludeFields;
        set => _settings.IncludeFields = Editing(value);
    }

    public JsonNumberHandling NumberHandling
    {
        get => _settings.NumberHandling;
        set => _settings.NumberHandling = Editing(value);
    }

    public JsonObjectCreationHandling PreferredObjectCreationHandling
    {
        get => _settings.PreferredObjectCreationHandling;
        set => _settings.PreferredObjectCreationHandling = Editing(value);
    }

    public bool PropertyNameCaseInsensitive
    {
        get => _settings.PropertyNameCaseInsensitive;
        set => _settings.PropertyNameCaseInsensitive = Editing(value);
    }

    public JsonNamingPolicy? PropertyNamingPolicy
    {
        get => _settings.PropertyNamingPolicy;
        set => _settings.PropertyNamingPolicy = Editing(value);
    }

    public ReferenceHandler? ReferenceHandler
    {
        get => _settings.ReferenceHandler;
        set => _settings.ReferenceHandler = Editing(value);
    }

    public bool RespectNullableAnnotations
    {
        get => _settings.RespectNullableAnnotations;
        set => _settings.RespectNullableAnnotations = Editing(value);
    }

    public bool RespectRequiredConstructorParameters
    {
        get => _settings.RespectRequiredConstructorParameters;
        set => _settings.RespectRequiredConstructorParameters = Editing(value);
    }

    public IJsonTypeInfoResolver? TypeInfoResolver
    {
        get => _settings.TypeInfoResolver;
        set => _settings.TypeInfoResolver = Editing(value);
    }

    public JsonUnknownTypeHandling UnknownTypeHandling
    {
        get => _settings.UnknownTypeHandling;
        set => _settings.UnknownTypeHandling = Editing(value);
    }

    public JsonUnmappedMemberHandling UnmappedMemberHandling
    {
        get => _settings.UnmappedMemberHandling;
        set => _settings.UnmappedMemberHandling = Editing(value);
    }

    internal JsonWriterOptions ForWriter => _settings.Layout;

    internal JsonReaderOptions ForReader => _settings.Syntax.ForReader;

    public void MakeReadOnly() => IsReadOnly = true;

    public void MakeReadOnly(bool populateMissingResolver) => MakeReadOnly();

    public JsonConverter GetConverter(Type typeToConvert)
    {
        if (_chosen == null)
            Freeze();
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

    private void Freeze()
    {
        IsReadOnly = true;
        foreach (JsonSerializerOptions other in s_recent)
        {
            if (other != null && other._settings.Equals(_settings) && other.Converters.SequenceEqual(Converters))
            {
                _chosen = other._chosen;
                return;
            }
        }

        _chosen = new();
        s_recent[s_arrivals++ % s_recent.Length] = this;
    }

    private struct Settings
    {
        public JsonWriterOptions Layout;
        public JsonDocumentOptions Syntax;
        public bool AllowOutOfOrderMetadataProperties;
        public int DefaultBufferSize;
        public JsonIgnoreCondition DefaultIgnoreCondition;
        public JsonNamingPolicy DictionaryKeyPolicy;
        public bool IgnoreReadOnlyFields;
        public bool IgnoreReadOnlyProperties;
        public bool IncludeFields;
        public JsonNumberHandling NumberHandling;
        public JsonObjectCreationHandling PreferredObjectCreationHandling;
        public bool PropertyNameCaseInsensitive;
        public JsonNamingPolicy PropertyNamingPolicy;
        public ReferenceHandler ReferenceHandler;
        public bool RespectNullableAnnotations;
        public bool RespectRequiredConstructorParameters;
        public IJsonTypeInfoResolver TypeInfoResolver;
        public JsonUnknownTypeHandling UnknownTypeHandling;
        public JsonUnmappedMemberHandling UnmappedMemberHandling;
    }

    private sealed class ConverterList(JsonSerializerOptions options) : Collection<JsonConverter>
    {
        protected override void InsertItem(int index, JsonConverter item) =>
            base.InsertItem(index, options.Editing(item));

        protected override void SetItem(int index, JsonConverter item) => base.SetItem(index, options.Editing(item));

        protected override void RemoveItem(int index) => base.RemoveItem(options.Editing(index));

        protected override void ClearItems() => options.Editing(Items).Clear();
    }
}
