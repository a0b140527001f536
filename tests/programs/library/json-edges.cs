// JSON's edges: long numbers, escapes, cycles through dictionaries, and options that are made anew for each call.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json;
using System.Text.Json.Serialization;

Show(Same("1e400", "2e400"), Same("1000000000000000000000000000001", "1000000000000000000000000000002"));
Show(Same("1200", "1.2E+3"), Same("0.012", "12e-3"), Same("0.0e5", "-0"), Same("-1", "1"), Same("10", "1"));
foreach (string escapes in (string[])[@"\u00e9\u00C9\\\/", @"\ud83d\ude00", @"\ud83d", @"\ude00a", @"\ud83da"])
    Show(Try(() => JsonSerializer.Deserialize<string>($"\"{escapes}\"").Select(unit => (int)unit)));

var preserving = new JsonSerializerOptions { ReferenceHandler = ReferenceHandler.Preserve };
string cycle = """{"$id":"1","a":{"Others":{"$ref":"1"}}}""";
var nodes = JsonSerializer.Deserialize<Dictionary<string, Node>>(cycle, preserving);
Show(nodes["a"].Others == nodes);
Show(JsonSerializer.Deserialize<Stack>("[1,2]"), JsonSerializer.Deserialize<Queue>("[1,2]"));
Show(JsonSerializer.Serialize(new Dictionary<object, int> { [1] = 1, [DayOfWeek.Monday] = 2 }));

for (int i = 0; i < 8; i++)
{
    var options = new JsonSerializerOptions { PropertyNamingPolicy = i % 2 == 0 ? null : JsonNamingPolicy.CamelCase };
    if (i % 4 >= 2)
        options.Converters.Add(new JsonStringEnumConverter());
    Show(JsonSerializer.Serialize(new { Day = DayOfWeek.Friday }, options), options.IsReadOnly);
}

static bool Same(string left, string right) =>
    JsonElement.DeepEquals(JsonElement.Parse(left), JsonElement.Parse(right));

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values.Select(Spell)));

static string Spell(object value) =>
    value is IEnumerable items and not string
        ? $"[{string.Join(", ", items.Cast<object>().Select(Spell))}]"
        : value?.ToString() ?? "null";

static object Try(Func<object> action)
{
    try
    {
        return action();
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}

class Node
{
    public Dictionary<string, Node> Others { get; set; }
}
