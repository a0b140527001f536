// `field`, `required`, `init`, partial members and inline arrays.
using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;

var person = new Person { Name = "  ann ", Age = -3 };
Console.WriteLine($"[{person.Name}] {person.Age} {person.Lazy} {person.Lazy} {new Person("bob").Name}");

var parts = new Parts();
parts.Changed += () => { };
parts.Value = 4;
Console.WriteLine($"{parts.Value} {parts[1]} {parts.Twice()}");

var three = new Three();
for (int index = 0; index < 3; index++)
    three[index] = "item" + index;
var copy = three;
foreach (ref string item in three)
    item += "!";
Console.WriteLine(Join(three) + " " + Join(copy) + " " + First(in three));

static string Join(ReadOnlySpan<string> items) => string.Join(",", items.ToArray());
static string First(in Three items) => items[0];

class Person
{
    static int made;
    public Person() { }
    [SetsRequiredMembers] public Person(string name) => Name = name;
    public required string Name { get; init => field = value.Trim(); }
    public int Age { get; set => field = Math.Max(0, value); } = 1;
    public string Lazy => field ??= "made" + ++made;
}

partial class Parts
{
    public partial Parts(int seed = 7);
    public partial int Value { get; set; }
    public partial int this[int row, int column = 2] { get; }
    public partial event Action Changed;
    public partial int Twice(int value = 21);
    partial void Dropped(int value);
}

partial class Parts
{
    public partial Parts(int seed) => Dropped(Log(seed));
    public partial int Value { get => field; set => field = value * value; }
    public partial int this[int row, int column] => row * 10 + column;
    public partial event Action Changed { add => Log(1); remove { } }
    public partial int Twice(int value) => value * 2;

    static int Log(int value)
    {
        Console.WriteLine("log " + value);
        return value;
    }
}

[InlineArray(3)]
struct Three { string first; }
