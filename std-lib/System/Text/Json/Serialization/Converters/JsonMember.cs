using System.Reflection;

namespace System.Text.Json.Serialization;

/// <summary>A property or a field, as JSON sees it.</summary>
internal abstract class JsonMember
{
    public MemberInfo Info;
    public string Name;
    public byte[] Utf8Name;
    public int Order;
    public int Index;

    public abstract Type Type { get; }

    /// <summary>Null for a member that JSON does not show.</summary>
    public static JsonMember For(MemberInfo info, Type owner, JsonSerializerOptions options)
    {
        bool isIncluded = info.IsDefined(typeof(JsonIncludeAttribute));
        Type type = info switch
        {
            PropertyInfo property when property.GetIndexParameters().Length == 0
                && (isIncluded || property.GetAccessors().Length > 0) => property.PropertyType,
            FieldInfo field when isIncluded || (field.IsPublic && options.IncludeFields) => field.FieldType,
            _ => null,
        };
        if (type == null)
            return null;

        JsonIgnoreCondition? ignored = info.GetCustomAttribute<JsonIgnoreAttribute>(inherit: false)?.Condition;
        if (ignored != JsonIgnoreCondition.Always && (type.IsByRefLike || type.IsByRef || type.IsPointer))
            throw new InvalidOperationException(
                $"The member '{info.Name}' of {owner} has a type that JSON cannot show.");
        if (type.IsByRefLike || type.IsByRef || type.IsPointer)
            return null;

        var member = (JsonMember)Activator.CreateOwn(typeof(JsonMember<>).MakeGenericType(type));
        member.Info = info;
        member.Name = info.GetCustomAttribute<JsonPropertyNameAttribute>()?.Name
            ?? options.PropertyNamingPolicy?.ConvertName(info.Name) ?? info.Name;
        (member.Utf8Name, member.Order) =
            (JsonText.Encode(member.Name), info.GetCustomAttribute<JsonPropertyOrderAttribute>()?.Order ?? 0);
        member.Configure(owner, options, ignored, isIncluded);
        return member;
    }

    public abstract object Get(object instance);

    public abstract void Set(object instance, object value);

    public abstract void Write(Utf8JsonWriter writer, object instance);

    public abstract object Read(ref Utf8JsonReader reader);

    public abstract void ReadInto(ref Utf8JsonReader reader, object instance);

    protected abstract void Configure(
        Type owner, JsonSerializerOptions options, JsonIgnoreCondition? ignored, bool isIncluded);
}
