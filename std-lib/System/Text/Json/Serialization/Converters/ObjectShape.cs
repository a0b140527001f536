using System.Linq;
using System.Reflection;

namespace System.Text.Json.Serialization;

/// <summary>The members of a type that JSON shows, and the types derived from it that JSON tells apart.</summary>
internal sealed partial class ObjectShape
{
    private const BindingFlags Declared =
        BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
    private readonly Type _type;
    private readonly JsonSerializerOptions _options;
    private readonly JsonMember[] _members;
    private readonly Dictionary<string, JsonMember> _byName;

    /// <summary>The member that takes the properties which no other does.</summary>
    private readonly JsonMember _overflow;
    private readonly Dictionary<Type, (object Discriminator, Lazy<ObjectShape> Shape)> _derived;
    private readonly JsonPolymorphicAttribute _polymorphism;

    public ObjectShape(Type type, JsonSerializerOptions options, bool isDerived = false)
    {
        (_type, _options) = (type, options);
        JsonMember[] all = [.. Lineage(type)
            .SelectMany(owner => owner.GetProperties(Declared).Concat<MemberInfo>(owner.GetFields(Declared)))
            .DistinctBy(member => member.Name).Select(member => JsonMember.For(member, type, options))
            .OfType<JsonMember>().OrderBy(member => member.Order)];
        _overflow = all.FirstOrDefault(member => member.Info.IsDefined(typeof(JsonExtensionDataAttribute)));
        _members = [.. all.Where(member => member != _overflow)];
        _byName = new(options.PropertyNameCaseInsensitive ? StringComparer.OrdinalIgnoreCase : null);
        foreach ((int index, JsonMember member) in _members.Index())
        {
            member.Index = index;
            if (!_byName.TryAdd(member.Name, member))
                throw new InvalidOperationException($"Two members of {type} have the JSON name '{member.Name}'.");
        }

        _polymorphism = type.GetCustomAttribute<JsonPolymorphicAttribute>() ?? new();
        _derived = (isDerived ? [] : type.GetCustomAttributes<JsonDerivedTypeAttribute>())
            .ToDictionary(
                listed => listed.DerivedType,
                listed =>
                    (listed.TypeDiscriminator,
                        new Lazy<ObjectShape>(() => new(listed.DerivedType, options, isDerived: true))));
    }

    private string DiscriminatorName => _polymorphism.TypeDiscriminatorPropertyName ?? "$type";

    private JsonSerializerOptions ForExtras => field ??= new(_options) { DictionaryKeyPolicy = null };

    /// <summary>
    /// The type as which an object is written when all that is declared of it is <see cref="object"/>.
    /// </summary>
    public static Type PolymorphicBaseOf(Type type) =>
        Lineage(type).Concat(type.GetInterfaces())
            .FirstOrDefault(candidate => candidate.IsDefined(typeof(JsonDerivedTypeAttribute), inherit: false)) ?? type;

    public void Write(Utf8JsonWriter writer, object instance)
    {
        if (_derived.Count > 0 && ListedTypeOf(instance.GetType()) is { } listed)
        {
            (object discriminator, Lazy<ObjectShape> shape) = _derived[listed];
            if (discriminator is string name)
                writer.WriteString(DiscriminatorName, name);
            else if (discriminator is int number)
                writer.WriteNumber(DiscriminatorName, number);

            shape.Value.Write(writer, instance);
            return;
        }

        (instance as IJsonOnSerializing)?.OnSerializing();
        foreach (JsonMember member in _members)
            member.Write(writer, instance);

        if (_overflow?.Get(instance) is { } extras)
        {
            foreach (JsonProperty property in JsonSerializer.SerializeToElement(extras, ForExtras).EnumerateObject())
                property.WriteTo(writer);
        }

        (instance as IJsonOnSerialized)?.OnSerialized();
    }

    private static IEnumerable<Type> Lineage(Type type)
    {
        for (Type owner = type; owner != null; owner = owner.BaseType)
            yield return owner;

        foreach (Type inherited in type.IsInterface ? type.GetInterfaces() : [])
            yield return inherited;
    }

    private Type ListedTypeOf(Type actual) =>
        _derived.ContainsKey(actual) ? actual : _polymorphism.UnknownDerivedTypeHandling switch
    {
        JsonUnknownDerivedTypeHandling.FallBackToNearestAncestor =>
            Lineage(actual).FirstOrDefault(_derived.ContainsKey),
        JsonUnknownDerivedTypeHandling.FailSerialization when actual != _type =>
            throw new NotSupportedException($"{actual} is not listed as a derived type of {_type}."),
        _ => null,
    };
}
