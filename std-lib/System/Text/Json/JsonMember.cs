using System.Linq;
using System.Reflection;
using System.Text.Json.Serialization;

namespace System.Text.Json;

/// <summary>A property or a field as JSON sees it.</summary>
internal sealed class JsonMember
{
    public const BindingFlags AnyInstance = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    public readonly MemberInfo Declaration;
    public readonly string Name;
    public readonly bool IsRequired;
    public readonly JsonContract Contract;
    public readonly Action<object, object> Set;
    private readonly Func<object, object> _get;
    private readonly JsonIgnoreCondition _ignore;
    private readonly object _default;

    private JsonMember(MemberInfo member, JsonSerializerOptions options)
    {
        var property = member as PropertyInfo;
        var field = member as FieldInfo;
        Type type = property?.PropertyType ?? field.FieldType;
        bool isIncluded = Has<JsonIncludeAttribute>(member);
        Declaration = member;
        Name = member.GetCustomAttribute<JsonPropertyNameAttribute>()?.Name
            ?? options.PropertyNamingPolicy?.ConvertName(member.Name) ?? member.Name;
        IsRequired = Has<JsonRequiredAttribute>(member) || Has<RequiredMemberAttribute>(member);
        JsonConverter converter = JsonConverterAttribute.On(member);
        Contract = converter == null ? options.ContractOf(type) : JsonContract.Create(type, options, converter);
        if (field != null)
        {
            _get = field.GetValue;
            Set = field.IsInitOnly ? null : new Action<object, object>(field.SetValue);
        }
        else
        {
            Set = property.GetSetMethod(isIncluded) == null ? null : new Action<object, object>(property.SetValue);
            _get = property.GetGetMethod(isIncluded) == null || (Set == null && options.IgnoreReadOnlyProperties)
                ? null
                : new Func<object, object>(property.GetValue);
        }

        _ignore = member.GetCustomAttribute<JsonIgnoreAttribute>()?.Condition ?? options.DefaultIgnoreCondition;
        _default = type.IsValueType && _ignore == JsonIgnoreCondition.WhenWritingDefault
            ? Activator.CreateInstance(type)
            : null;
    }

    public static List<JsonMember> AllOf(Type type, JsonSerializerOptions options) =>
        type.GetProperties(AnyInstance)
            .Concat<MemberInfo>(type.GetFields(AnyInstance))
            .Where(member => IsSerialized(member, options))
            .DistinctBy(member => member.Name)
            .OrderBy(member => member.GetCustomAttribute<JsonPropertyOrderAttribute>()?.Order ?? 0)
            .Select(member => new JsonMember(member, options))
            .ToList();

    public void Write(Utf8JsonWriter writer, object owner)
    {
        object value = _get?.Invoke(owner);
        if (_get == null || (_ignore != JsonIgnoreCondition.Never && Equals(value, _default)))
            return;

        writer.WritePropertyName(Name);
        Contract.WriteOrNull(writer, value);
    }

    private static bool Has<T>(MemberInfo member) => member.IsDefined(typeof(T), true);

    private static bool IsSerialized(MemberInfo member, JsonSerializerOptions options)
    {
        bool isVisible = member is PropertyInfo property
            ? property.GetAccessors().Length > 0 && property.GetIndexParameters().Length == 0
            : options.IncludeFields && ((FieldInfo)member).IsPublic;
        return (isVisible || Has<JsonIncludeAttribute>(member))
            && member.GetCustomAttribute<JsonIgnoreAttribute>()?.Condition != JsonIgnoreCondition.Always;
    }
}
