// JSON: documents, nodes and the serializer.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;

static class Program
{
    static void Main()
    {
        foreach (string text in new[]
        {
            "[1, -2.5e3, \"a\\u00e9\\n\\\"<\", true, null, {}, [[]]]",
            "{\"a\":{\"b\":[]}}",
            "",
            "[1,]",
            "01",
            "{a:1}",
            "\"\\x\"",
            "[1] 2",
            "tru"
        })
        {
            try
            {
                Show(
                    JsonSerializer.Serialize(
                        JsonDocument.Parse(text).RootElement,
                        new JsonSerializerOptions { WriteIndented = text[0] == '{' }));
            }
            catch (JsonException e)
            {
                Show(text, e.LineNumber, e.BytePositionInLine);
            }
        }

        JsonElement root = JsonDocument.Parse("{\"n\": 1.5, \"s\": \"x\"}").RootElement;
        Show(
            root.GetProperty("n").GetDecimal(),
            Try(() => root.GetProperty("n").GetInt32()),
            Try(() => root.GetProperty("s").GetInt32()),
            Try(() => root.GetProperty("t")),
            string.Join(",", root.EnumerateObject().Select(property => property.Name + property.Value)));
        JsonNode node = JsonNode.Parse("{\"list\":[1,{\"a b\":2}],\"gone\":0}");
        node["list"].AsArray().Add("z");
        node.AsObject().Remove("gone");
        node["when"] = new DateTime(2024, 1, 2, 3, 4, 5, 600, DateTimeKind.Utc);
        Show(
            node.ToJsonString(),
            node["list"][1]["a b"].GetPath(),
            (long)node["list"][0],
            node["none"] == null,
            Try(() => node["copy"] = node["list"]),
            JsonNode.DeepEquals(node, node.DeepClone()),
            node["list"][2]);
        var options = new JsonSerializerOptions
        {
            PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower,
            DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
            Converters = { new JsonStringEnumConverter(JsonNamingPolicy.CamelCase), new TwiceConverter() }
        };
        var order = new Order(7)
        {
            HTTPStatus = DayOfWeek.Friday,
            Shapes = new Shape[] { new Circle { Radius = 2 }, null },
            Counts = new SortedDictionary<int, long?> { [2] = 5, [1] = null },
            Secret = "s"
        };
        string json = JsonSerializer.Serialize(order, options);
        Show(json, JsonSerializer.Serialize(JsonSerializer.Deserialize<Order>(json, options)));
        foreach (string bad in new[]
        {
            "{\"Id\":\"1\"}",
            "{\"Counts\":{\"1\":1.5}}",
            "{\"items\":[{\"$type\":\"circle\",\"Radius\":null}]}"
        })
        {
            try
            {
                JsonSerializer.Deserialize<Order>(bad);
            }
            catch (JsonException e)
            {
                Show(e.Path);
            }
        }
    }

    class Order
    {
        public Order(int id)
        {
            Id = id;
        }

        public int Id { get; }

        public DayOfWeek HTTPStatus { get; set; }

        [JsonPropertyName("items")]
        public IReadOnlyList<Shape> Shapes { get; set; }

        public SortedDictionary<int, long?> Counts { get; set; }

        public Order Next { get; set; }

        [JsonIgnore]
        public string Secret { get; set; }
    }

    [JsonDerivedType(typeof(Circle), "circle")]
    abstract class Shape
    {
    }

    class Circle : Shape
    {
        public double Radius { get; set; }
    }

    class TwiceConverter : JsonConverter<double>
    {
        public override double Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options)
        {
            reader.Read();
            double value = reader.GetDouble();
            reader.Read();
            reader.Read();
            return value;
        }

        public override void Write(Utf8JsonWriter writer, double value, JsonSerializerOptions options) =>
            JsonSerializer.Serialize(writer, new[] { value, value });
    }

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static object Try(Func<object> function)
    {
        try
        {
            return function() ?? "null";
        }
        catch (Exception e)
        {
            return e.GetType().Name;
        }
    }
}
