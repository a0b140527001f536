using System.Linq;
using System.Reflection;

namespace System.Text.Json.Serialization;

/// <summary>A property or a field of a known type, which is read and written without boxing.</summary>
internal sealed unsafe class JsonMember<T> : JsonMember
{
    private JsonSerializerOptions _options;
    private JsonEncodedText _encodedName;
    private JsonIgnoreCondition _ignored;
    private bool _isWritten;
    private bool _isSettable;
    private bool _isPopulated;
    private bool _writesNoNull;
    private bool _readsNoNull;

    // The code of accessors that can be called directly; others go through reflection.
    private delegate*<object, T> _getter;
    private delegate*<object, T, void> _setter;

    public override Type Type => typeof(T);

    // It is chosen late, since a type may hold members of its own type.
    private JsonConverter<T> Converter =>
        field ??= (JsonConverter<T>)ConverterChoice.Adapt(JsonConverterAttribute.On(Info, Type), Type, _options)
            ?? _options.ConverterOf<T>();

    public override object Get(object instance) => GetValue(instance);

    public override void Set(object instance, object value)
    {
        if (_isPopulated && value != null && GetValue(instance) is { } present)
            Populate(present, (IEnumerable)value);
        else if (_isSettable)
            SetValue(instance, (T)value);
    }

    public override void Write(Utf8JsonWriter writer, object instance)
    {
        if (!_isWritten)
            return;

        T value = GetValue(instance);
        if (_ignored == JsonIgnoreCondition.WhenWritingNull
            ? value == null
            : _ignored == JsonIgnoreCondition.WhenWritingDefault && DefaultComparison.AreEqual(value, default))
            return;
        if (_writesNoNull && value == null)
            throw NullRefused();

        writer.WritePropertyName(_encodedName);
        Converter.WriteValue(writer, value, _options);
    }

    public override object Read(ref Utf8JsonReader reader) => ReadValue(ref reader);

    public override void ReadInto(ref Utf8JsonReader reader, object instance)
    {
        if (_isPopulated)
            Set(instance, Read(ref reader));
        else if (_isSettable)
            SetValue(instance, ReadValue(ref reader));
        else
            reader.TrySkip();
    }

    protected override void Configure(
        Type owner, JsonSerializerOptions options, JsonIgnoreCondition? ignored, bool isIncluded)
    {
        var property = Info as PropertyInfo;
        MethodInfo getter = property?.GetGetMethod(isIncluded);
        MethodInfo setter = property?.GetSetMethod(isIncluded);
        bool isCollection = Type != typeof(string) && Type.IsAssignableTo(typeof(IEnumerable));
        bool isReadOnly = property == null ? ((FieldInfo)Info).IsInitOnly : setter == null;
        bool isDropped = isReadOnly && ignored == null && !isCollection
            && (property == null ? options.IgnoreReadOnlyFields : options.IgnoreReadOnlyProperties);
        _ignored = ignored ?? options.DefaultIgnoreCondition;
        _isWritten = (property == null || getter != null) && !isDropped
            && _ignored is not (JsonIgnoreCondition.Always or JsonIgnoreCondition.WhenWriting);
        _isSettable = !isReadOnly && !IsIgnoredWhenReading;
        _isPopulated = isCollection && !Type.IsArray
            && (Setting<JsonObjectCreationHandlingAttribute>(owner)?.Handling
                ?? options.PreferredObjectCreationHandling) == JsonObjectCreationHandling.Populate;
        _encodedName = JsonEncodedText.Encode(Name, options.Encoder);
        _options = Setting<JsonNumberHandlingAttribute>(owner) is { } numbers && (isCollection || Type.IsValueType)
            ? new(options) { NumberHandling = numbers.Handling }
            : options;
        _getter = (delegate*<object, T>)CodeOf(getter);
        _setter = (delegate*<object, T, void>)CodeOf(setter);
        if (options.RespectNullableAnnotations)
        {
            NullabilityInfo nullability = property != null
                ? new NullabilityInfoContext().Create(property)
                : new NullabilityInfoContext().Create((FieldInfo)Info);
            (_writesNoNull, _readsNoNull) =
                (nullability.ReadState == NullabilityState.NotNull, nullability.WriteState == NullabilityState.NotNull);
        }
    }

    private bool IsIgnoredWhenReading => _ignored is JsonIgnoreCondition.Always or JsonIgnoreCondition.WhenReading;

    private static IntPtr CodeOf(MethodInfo accessor) =>
        accessor is { DeclaringType.IsValueType: false } && (!accessor.IsVirtual || accessor.IsFinal)
            ? accessor.MethodHandle.GetFunctionPointer()
            : 0;

    private static void Populate(object collection, IEnumerable items) =>
        CollectionFiller.AddAll(collection, items.Cast<object>());

    private TAttribute Setting<TAttribute>(Type owner) where TAttribute : Attribute =>
        Info.GetCustomAttribute<TAttribute>() ?? owner.GetCustomAttribute<TAttribute>();

    private T GetValue(object instance) =>
        _getter != null
            ? _getter(instance)
            : (T)(Info is FieldInfo field
                ? field.GetValue(instance)
                : ((PropertyInfo)Info).GetValue(instance, BindingFlags.DoNotWrapExceptions, null, null, null));

    private void SetValue(object instance, T value)
    {
        if (_setter != null)
            _setter(instance, value);
        else if (Info is FieldInfo field)
            field.SetValue(instance, value);
        else
            ((PropertyInfo)Info).SetValue(instance, value, BindingFlags.DoNotWrapExceptions, null, null, null);
    }

    private T ReadValue(ref Utf8JsonReader reader)
    {
        if (IsIgnoredWhenReading)
        {
            reader.TrySkip();
            return default;
        }

        T value = Converter.ReadValue(ref reader, _options);
        return _readsNoNull && value == null ? throw NullRefused() : value;
    }

    private JsonException NullRefused() =>
        JsonException.Unplaced($"The member '{Info.Name}' of {Info.DeclaringType} may not be null.");
}
