using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;
using static System.Text.Json.JsonSerializer;

var web = new JsonSerializerOptions(JsonSerializerDefaults.Web)
{
    Converters = { new JsonStringEnumConverter(JsonNamingPolicy.CamelCase) },
    DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull
};
Order order = Deserialize<Order>(
    """{"ID":"7","secret":"x","serial":"12","by":"Zoë \"Z\" <z>","stage":"under-review","""
        + """ "placed":"2024-02-29T10:30:00.120+02:00","lines":[{"item":"pen","price":1.50}],"gift":{"a":[1]}}""", web);
Show(Serialize(order, web), Fails(() => web.WriteIndented = true));
Show(
    Serialize(
        order,
        new JsonSerializerOptions
        {
            WriteIndented = true,
            IndentSize = 1,
            Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping,
            Converters = { new Degrees() }
        }));
Show(
    Where<Order>("""{"Id":1,"Lines":[{},{"Price":"a"}]}"""), Where<Order>("{}"), Where<int[][]>("[[1],\n[2,3.5]]"),
    Where<Order>("""{"Id":1,}"""), Where<int>("1 2"), Where<int>(""), Where<byte>("256"), Where<int>("null"),
    Where<Dictionary<string, bool>>("""{"a b":0}"""));
Shape[] shapes = [new Circle(1.5), new Square(2)];
Show(
    Serialize(shapes), Serialize<object>(shapes[0]), Deserialize<List<Shape>>(Serialize(shapes)),
    Fails(() => Deserialize<Shape>("{}")), Fails(() => Deserialize<Shape>("""{"kind":"oval"}""")));
var loop = new Link();
loop.Next = loop;
var preserving = new JsonSerializerOptions { ReferenceHandler = ReferenceHandler.Preserve };
Show(
    Fails(() => Serialize(loop)),
    Serialize(loop, new JsonSerializerOptions { ReferenceHandler = ReferenceHandler.IgnoreCycles }),
    Serialize(loop, preserving),
    Deserialize<Link>(
        """{"Marks":[2]}""",
        new JsonSerializerOptions { PreferredObjectCreationHandling = JsonObjectCreationHandling.Populate }).Marks);
Link restored = Deserialize<Link>("""{"$id":"1","Next":{"$ref":"1"}}""", preserving);
Show(restored.Next == restored);
Show(
    Serialize(
        new { Rights = Rights.Read | Rights.Write, Odd = (Stage)9, Bytes = new byte[] { 251, 255 },
            Day = new DateOnly(2020, 1, 2), Span = TimeSpan.FromHours(30), Pair = KeyValuePair.Create(1, 'a'),
            Tuple = (1, 2), Big = 1e21 }, web));
Show(
    Serialize(new Dictionary<Stage, int[]> { [Stage.Done] = [] }),
    Deserialize<SortedDictionary<int, string>>("""{"2":"b","1":null}"""), Deserialize<ImmutableArray<float>>("[1,2.5]"),
    Deserialize<Stack<int>>("[1,2]"), Deserialize<ISet<string>>("""["a","a"]"""),
    Deserialize<ConcurrentDictionary<Guid, Rights>>($$"""{"{{Guid.Empty}}":3}"""),
    Deserialize<KeyValuePair<string, Point>>("""{"Key":"k","Value":{"X":1}}"""));
Show(
    Fails(() => Serialize(double.NaN)), Fails(() => Serialize(typeof(int))),
    Fails(() => Deserialize<Line>("""{"Item":"a","Price":1,"Other":0}""", JsonSerializerOptions.Strict)),
    Deserialize<DateTime>("\"2020-01-02T03:04:05Z\"").Kind);
await foreach (Line line in DeserializeAsyncEnumerable<Line>(
    new MemoryStream(Encoding.UTF8.GetBytes("""[{"Item":"a"}, {"Count":3}]""")),
    new JsonSerializerOptions { DefaultBufferSize = 4 }))
    Show(line);

var reader = new Utf8JsonReader(
    """/*a*/{"k\u00e9y": [true, -1e2,],}"""u8,
    new JsonReaderOptions { CommentHandling = JsonCommentHandling.Allow, AllowTrailingCommas = true });
while (reader.Read())
    Show(
        reader.TokenType, reader.CurrentDepth, reader.TokenStartIndex, reader.BytesConsumed,
        Encoding.UTF8.GetString(reader.ValueSpan));

var output = new MemoryStream();
using (var writer = new Utf8JsonWriter(output, new JsonWriterOptions { Indented = true }))
{
    writer.WriteStartObject();
    writer.WriteCommentValue("note");
    writer.WriteStartArray("empty"u8);
    writer.WriteEndArray();
    Show(Fails(() => writer.WriteNumberValue(1)), Fails(writer.WriteEndArray));
    writer.WriteString("when", new DateTime(2020, 1, 2, 0, 0, 0, DateTimeKind.Utc));
    writer.WriteEndObject();
}

Show(Encoding.UTF8.GetString(output.ToArray()));
JsonNode tree = JsonNode.Parse("""{"a":[1,{"b":"😀"}],"c":null}""");
JsonNode copy = tree.DeepClone();
tree["a"].AsArray().Add(new Point(1, 2));
tree.AsObject().Insert(0, "first", 1.0m);
tree["a"][0].ReplaceWith("x");
Show(
    tree.ToJsonString(), tree["a"][1]["b"].GetPath(),
    JsonNode.DeepEquals(copy, JsonNode.Parse("""{"c":null,"a":[1.0,{"b":"😀"}]}""")), (long)copy["a"][0],
    Fails(() => copy["d"] = tree["a"]), Fails(() => _ = (int)tree["first"]));
static string Where<T>(string json)
{
    try
    {
        return $"read {Deserialize<T>(json)}";
    }
    catch (JsonException failure)
    {
        return $"{failure.Path} {failure.LineNumber}:{failure.BytePositionInLine}";
    }
}

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values.Select(Spell)));

static string Spell(object value) =>
    value is IEnumerable items and not string
        ? $"[{string.Join(", ", items.Cast<object>().Select(Spell))}]"
        : value?.ToString() ?? "null";

static string Fails(Action action)
{
    try
    {
        action();
        return "no failure";
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}

enum Stage { Draft, [JsonStringEnumMemberName("under-review")] InReview, Done }

[Flags]
enum Rights { None, Read, Write }

record Line(string Item, decimal Price, int Count = 1);

record struct Point(double X, double Y);

class Order
{
    public required int Id { get; init; }
    [JsonPropertyName("by"), JsonPropertyOrder(-1)] public string Customer { get; set; }
    [JsonIgnore] public string Secret { get; set; }
    [JsonNumberHandling(JsonNumberHandling.WriteAsString | JsonNumberHandling.AllowReadingFromString)]
    public long Serial { get; set; }
    public Stage? Stage { get; set; }
    public DateTimeOffset Placed { get; set; }
    public List<Line> Lines { get; set; } = [];
    public virtual Point Place { get; set; }
    public decimal Total => Lines.Sum(line => line.Price * line.Count);
    [JsonExtensionData] public Dictionary<string, JsonElement> Rest { get; set; }
}

[JsonPolymorphic(TypeDiscriminatorPropertyName = "kind")]
[JsonDerivedType(typeof(Circle), "circle"), JsonDerivedType(typeof(Square), 4)]
abstract record Shape(string Name);

record Circle(double Radius) : Shape("round");

record Square(int Side) : Shape("even");

class Link
{
    public Link Next { get; set; }
    public List<int> Marks { get; } = [1];
}

class Degrees : JsonConverter<Point>
{
    public override Point Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        JsonSerializer.Deserialize<double[]>(ref reader, options) is [var x, var y]
            ? new(x, y)
            : throw new JsonException();

    public override void Write(Utf8JsonWriter writer, Point value, JsonSerializerOptions options) =>
        JsonSerializer.Serialize(writer, new[] { value.X, value.Y }, options);
}
