using System.Linq;
using System.Reflection;
using System.Text.Json.Nodes;

namespace System.Text.Json.Serialization;

// Making an object from its properties.
internal sealed partial class ObjectShape
{
    private Creation _creation;

    public object Read(ref Utf8JsonReader reader, string id) =>
        (_derived.Count > 0 ? Discriminate(reader) : this)
            .ReadMembers(ref reader, id, _derived.Count > 0 ? DiscriminatorName : null);

    private ObjectShape Discriminate(Utf8JsonReader ahead)
    {
        for (bool isFirst = true; ahead.Advance() == JsonTokenType.PropertyName; isFirst = false, ahead.TrySkip())
        {
            if (!ahead.ValueTextEquals(DiscriminatorName))
                continue;
            if (!isFirst && !_options.AllowOutOfOrderMetadataProperties)
                return _type.IsAbstract
                    ? this
                    : throw JsonException.Unplaced($"'{DiscriminatorName}' must be the first property.");

            object found = ahead.Advance() == JsonTokenType.Number ? ahead.GetInt32() : ahead.GetString();
            return _derived.Values.FirstOrDefault(listed => Equals(listed.Discriminator, found)).Shape?.Value
                ?? (_polymorphism.IgnoreUnrecognizedTypeDiscriminators
                    ? this
                    : throw JsonException.Unplaced($"No type derived from {_type} is called '{found}'."));
        }

        return this;
    }

    private object ReadMembers(ref Utf8JsonReader reader, string id, string discriminator)
    {
        Creation creation = _creation ??= new(this);
        // With a constructor that takes arguments, values wait here until all have been read.
        object[] waiting = creation.Parameters.Length > 0 ? new object[_members.Length] : null;
        object instance = waiting == null ? Begin(creation.Create([]), ref reader, id) : null;
        Span<bool> seen = _members.Length <= byte.MaxValue ? stackalloc bool[byte.MaxValue] : new bool[_members.Length];
        Nodes.JsonObject extras = null;
        for (int expected = 0; reader.Advance() != JsonTokenType.EndObject;)
        {
            if (Find(reader, expected) is not { } member)
            {
                ReadUnmapped(ref reader, discriminator, ref extras);
                continue;
            }

            if (seen[member.Index] && !_options.AllowDuplicateProperties)
                throw JsonException.Unplaced($"The property '{member.Name}' is repeated.");

            (seen[member.Index], expected) = (true, member.Index + 1);
            reader.Advance();
            if (waiting == null)
                member.ReadInto(ref reader, instance);
            else
                waiting[member.Index] = member.Read(ref reader);
        }

        creation.RequireAll(seen);
        if (waiting != null)
        {
            instance = Begin(creation.Create(waiting, seen), ref reader, id);
            creation.SetRest(instance, waiting, seen);
        }

        if (extras != null)
            _overflow.Set(instance, extras.Deserialize(_overflow.Type, _options));

        (instance as IJsonOnDeserialized)?.OnDeserialized();
        return instance;
    }

    private static object Begin(object instance, ref Utf8JsonReader reader, string id)
    {
        if (id != null)
            reader.References.AddReference(id, instance);

        (instance as IJsonOnDeserializing)?.OnDeserializing();
        return instance;
    }

    // Properties mostly come in the order of the members, and then no string need be made of the name.
    private JsonMember Find(in Utf8JsonReader reader, int expected) =>
        expected < _members.Length && !reader.ValueIsEscaped
            && reader.ValueSpan.SequenceEqual(_members[expected].Utf8Name)
            ? _members[expected]
            : _byName.GetValueOrDefault(reader.Token.String);

    private void ReadUnmapped(ref Utf8JsonReader reader, string discriminator, ref Nodes.JsonObject extras)
    {
        string name = reader.GetString();
        if (name != discriminator && _overflow != null)
            (extras ??= new())[name] = Nodes.JsonNode.Parse(ref reader);
        else if (name != discriminator && _creation.RefusesUnmapped)
            throw JsonException.Unplaced($"{_type} has no member for the property '{name}'.");
        else
            reader.TrySkip();
    }

    /// <summary>How to make the type, and which members its constructor takes.</summary>
    private sealed class Creation
    {
        public readonly ParameterInfo[] Parameters;
        public readonly bool RefusesUnmapped;
        private readonly ObjectShape _shape;
        private readonly ConstructorInfo _constructor;
        private readonly JsonMember[] _arguments;
        private readonly JsonMember[] _required;
        private readonly JsonMember[] _rest;

        public Creation(ObjectShape shape)
        {
            Type type = shape._type;
            _shape = shape;
            _constructor = Choose(type);
            Parameters = _constructor?.Parameters ?? [];
            RefusesUnmapped = (type.GetCustomAttribute<JsonUnmappedMemberHandlingAttribute>()?.UnmappedMemberHandling
                ?? shape._options.UnmappedMemberHandling) == JsonUnmappedMemberHandling.Disallow;
            _arguments = Array.ConvertAll(
                Parameters,
                parameter =>
                    shape._members.FirstOrDefault(
                        member =>
                            member.Type == parameter.ParameterType
                                && member.Info.Name.Equals(parameter.Name, StringComparison.OrdinalIgnoreCase))
                        ?? throw new InvalidOperationException(
                            $"The parameter '{parameter.Name}' of {type} matches no member."));
            _rest = [.. shape._members.Except(_arguments)];
            bool trustsKeyword = _constructor?.IsDefined(typeof(SetsRequiredMembersAttribute)) != true;
            _required = [.. shape._members.Where(
                member =>
                    member.Info.IsDefined(typeof(JsonRequiredAttribute))
                        || (trustsKeyword && member.Info.IsDefined(typeof(RequiredMemberAttribute))))
                .Union(
                    _arguments.Where(
                        (_, index) =>
                            shape._options.RespectRequiredConstructorParameters
                                && !Parameters[index].HasDefaultValue))];
        }

        public object Create(object[] values, ReadOnlySpan<bool> seen = default)
        {
            if (Parameters.Length == 0)
                return Activator.CreateInstance(_shape._type, nonPublic: true);

            var arguments = new object[Parameters.Length];
            for (int i = 0; i < arguments.Length; i++)
                arguments[i] = seen[_arguments[i].Index] || !Parameters[i].HasDefaultValue
                    ? values[_arguments[i].Index]
                    : Parameters[i].DefaultValue;

            return _constructor.Invoke(BindingFlags.DoNotWrapExceptions, null, arguments, null);
        }

        public void SetRest(object instance, object[] values, ReadOnlySpan<bool> seen)
        {
            foreach (JsonMember member in _rest)
            {
                if (seen[member.Index])
                    member.Set(instance, values[member.Index]);
            }
        }

        public void RequireAll(ReadOnlySpan<bool> seen)
        {
            foreach (JsonMember member in _required)
            {
                if (!seen[member.Index])
                    throw new JsonException($"The required property '{member.Name}' of {_shape._type} is missing.");
            }
        }

        /// <summary>Null for a struct that starts out zeroed.</summary>
        private static ConstructorInfo Choose(Type type)
        {
            ConstructorInfo[] visible = type.GetConstructors();
            ConstructorInfo marked = Array.Find(
                type.GetConstructors(Declared), candidate => candidate.IsDefined(typeof(JsonConstructorAttribute)));
            if (marked != null || (type.IsValueType && type.Name != typeof(KeyValuePair<,>).Name))
                return marked;

            return (type.IsAbstract ? null : type.GetConstructor([]) ?? (visible is [var only] ? only : null))
                ?? throw new NotSupportedException($"{type} has no constructor that JSON can use.");
        }
    }
}
