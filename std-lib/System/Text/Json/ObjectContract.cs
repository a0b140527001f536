using System.Linq;
using System.Reflection;
using System.Text.Json.Serialization;

namespace System.Text.Json;

/// <summary>Writes the properties of an object, and reads them through a constructor and setters.</summary>
internal sealed class ObjectContract : JsonContract
{
    private Shape _shape;

    // Found at first use, since a type may contain itself.
    private Shape Layout => _shape ??= new Shape(Type, Options);

    protected override void Write(Utf8JsonWriter writer, object value)
    {
        writer.WriteStartObject();
        JsonDerivedTypeAttribute derived = Array.Find(
            Layout.Derived, candidate => candidate.DerivedType == value.GetType());
        if (derived?.TypeDiscriminator != null)
        {
            writer.WritePropertyName(Layout.Discriminator);
            writer.WriteScalar(derived.TypeDiscriminator);
        }

        foreach (JsonMember member in (derived == null ? this : ContractFor(derived)).Layout.Members)
            member.Write(writer, value);

        writer.WriteEndObject();
    }

    protected override object Read(JsonData data)
    {
        if (data.Kind != JsonValueKind.Object)
            return null;

        JsonData tag = Layout.Derived.Length > 0 ? data.Find(Layout.Discriminator) : null;
        if (tag == null)
            return Construct(data);

        return ContractFor(
            Array.Find(Layout.Derived, derived => derived.TypeDiscriminator?.ToString() == tag.Text)
                ?? throw tag.Fail("The name of the type is not known."))
            .Construct(data);
    }

    private ObjectContract ContractFor(JsonDerivedTypeAttribute derived) =>
        (ObjectContract)Options.ContractOf(derived.DerivedType);

    private object Construct(JsonData data)
    {
        var given = new Dictionary<JsonMember, JsonData>();
        foreach (JsonData child in data.Children)
        {
            if (Layout.ByName.TryGetValue(child.Name, out JsonMember member))
                given[member] = child;
        }

        JsonMember missing = Layout.Members.Find(member => member.IsRequired && !given.ContainsKey(member));
        if (missing != null)
            throw data.Fail("The required property '" + missing.Name + "' is missing.");
        if (Layout.Constructor == null && !Type.IsValueType)
            throw new NotSupportedException("The type " + Type + " has no constructor that JSON can use.");

        object[] arguments = Layout.Parameters.Select(
            pair => pair.Value != null && given.Remove(pair.Value, out JsonData child)
                ? pair.Value.Contract.ReadOrNull(child)
                : pair.Key)
            .ToArray();
        object value = Layout.Constructor?.Invoke(arguments) ?? Activator.CreateInstance(Type);
        foreach (KeyValuePair<JsonMember, JsonData> pair in given)
            pair.Key.Set?.Invoke(value, pair.Key.Contract.ReadOrNull(pair.Value));

        return value;
    }

    private sealed class Shape
    {
        public readonly List<JsonMember> Members;
        public readonly Dictionary<string, JsonMember> ByName;
        public readonly ConstructorInfo Constructor;

        /// <summary>The default of each parameter of the constructor, and the member that fills it.</summary>
        public readonly KeyValuePair<object, JsonMember>[] Parameters;
        public readonly JsonDerivedTypeAttribute[] Derived;
        public readonly string Discriminator;

        public Shape(Type type, JsonSerializerOptions options)
        {
            Members = JsonMember.AllOf(type, options);
            ByName = Members.ToDictionary(
                member => member.Name, options.PropertyNameCaseInsensitive ? StringComparer.OrdinalIgnoreCase : null);
            Derived = type.GetCustomAttributes<JsonDerivedTypeAttribute>(false).ToArray();
            Discriminator = type.GetCustomAttribute<JsonPolymorphicAttribute>(false)?.TypeDiscriminatorPropertyName
                ?? "$type";
            ConstructorInfo[] offered = type.IsAbstract ? new ConstructorInfo[0] : type.GetConstructors();
            Constructor = Array.Find(
                type.GetConstructors(JsonMember.AnyInstance),
                candidate => candidate.IsDefined(typeof(JsonConstructorAttribute), false))
                ?? Array.Find(offered, candidate => candidate.GetParameters().Length == 0)
                    ?? (offered.Length == 1 && (!type.IsValueType || type.Name == "KeyValuePair`2")
                        ? offered[0]
                        : null);
            Parameters = Array.ConvertAll(
                Constructor?.GetParameters() ?? new ParameterInfo[0],
                parameter => KeyValuePair.Create(
                    parameter.HasDefaultValue ? parameter.DefaultValue : null,
                    Members.Find(
                        member => member.Declaration.Name.Equals(parameter.Name, StringComparison.OrdinalIgnoreCase))));
        }
    }
}
