using System.Linq;

namespace System.Text.Json;

/// <summary>A parsed value. Documents, nodes, readers and the serializer all work from a tree of these.</summary>
internal sealed class JsonData
{
    public static readonly JsonData Undefined = new();
    public JsonValueKind Kind;
    public string Source;
    public int Start;
    public int End;
    public JsonData Parent;

    /// <summary>The name of the property that this is the value of.</summary>
    public string Name;

    /// <summary>The contents of a string, or the digits of a number.</summary>
    public string Text;
    public List<JsonData> Children;

    public string Raw => Source.Substring(Start, End - Start);

    public JsonData NameAsValue =>
        new() { Kind = JsonValueKind.String, Text = Name, Name = Name, Source = Source, End = Start, Parent = Parent, };

    public string Path => Parent == null ? "$" : Parent.Path + StepTo(Name, Parent.Children.IndexOf(this));

    public static string StepTo(string name, int index) =>
        name == null
            ? "[" + index + "]"
            : name.AsSpan().ContainsAny(". '/\"[]()\\\t\n".Text) ? "['" + name + "']" : "." + name;

    public JsonData Expect(JsonValueKind kind) =>
        Kind == kind
            ? this
            : throw new InvalidOperationException("The JSON value is of kind " + Kind + ", not " + kind + ".");

    public JsonData Find(string name) => Expect(JsonValueKind.Object).Children.FindLast(child => child.Name == name);

    public JsonException Fail(string problem) => JsonParser.Failure(problem, Source, End, Path);

    public bool IsEquivalent(JsonData other) =>
        Kind == other?.Kind && Children?.Count == other.Children?.Count && Kind switch
    {
        JsonValueKind.Object => Children.TrueForAll(child => child.IsEquivalent(other.Find(child.Name))),
        JsonValueKind.Array =>
            Enumerable.Range(0, Children.Count).All(i => Children[i].IsEquivalent(other.Children[i])),
        JsonValueKind.Number when JsonScalars.TryGet(this, out decimal left)
            && JsonScalars.TryGet(other, out decimal right) =>
            left == right,
        _ => Text == other.Text,
    };
}
