using System.Linq;

namespace System.Text.Json;

/// <summary>Writes a dictionary as an object.</summary>
internal sealed class DictionaryContract<TKey, TValue> : SequenceContract<KeyValuePair<TKey, TValue>>
{
    protected override void Write(Utf8JsonWriter writer, object value)
    {
        JsonContract values = Options.ContractOf(typeof(TValue));
        writer.WriteStartObject();
        foreach (KeyValuePair<TKey, TValue> pair in (IEnumerable<KeyValuePair<TKey, TValue>>)value)
        {
            string name = NameOf(pair.Key);
            writer.WritePropertyName(Options.DictionaryKeyPolicy?.ConvertName(name) ?? name);
            values.WriteOrNull(writer, pair.Value);
        }

        writer.WriteEndObject();
    }

    protected override object Read(JsonData data)
    {
        if (data.Kind != JsonValueKind.Object)
            return null;

        JsonContract values = Options.ContractOf(typeof(TValue));
        var pairs = new Dictionary<TKey, TValue>();
        foreach (JsonData child in data.Children)
            pairs[(TKey)(JsonScalars.FromText(child.Name, typeof(TKey))
                ?? Options.ContractOf(typeof(TKey)).ReadOrNull(child.NameAsValue))] = (TValue)values.ReadOrNull(child);

        return Type.IsInstanceOfType(pairs) ? pairs : Collect(pairs.ToList());
    }

    private string NameOf(TKey key)
    {
        // A converter may give the members of an enum other names.
        if (key is Enum && JsonSerializer.SerializeToElement(key, Options).Data is JsonData data
            && data.Kind == JsonValueKind.String)
            return data.Text;

        return JsonScalars.IsScalar(key.GetType())
            ? JsonScalars.ToText(key)
            : throw new NotSupportedException("A key of type " + typeof(TKey) + " has no form in JSON.");
    }
}
