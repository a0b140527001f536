// Attributes are decoded, created, inherited and printed.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

[assembly: Note("assembly")]

enum Size : long { Huge = 1L << 40 }

[AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
class NoteAttribute : Attribute
{
    public object Extra;

    public NoteAttribute(string text) => Text = text;
    public NoteAttribute(Size size, Type type, char mark, params int[] numbers) => Text = size + " " + type + " " + mark + numbers.Sum();

    public string Text { get; }
    public string[] Words { get; set; }
}

class OnlyAttribute : Attribute { public int Rank; }

class FailsAttribute : Attribute { public FailsAttribute() => throw new FormatException(); }

[Note("base"), Only(Rank = 1)]
class Base
{
    [Note("property")] public virtual int Value { get; set; }
    [Note("method")] public virtual void Work([Note("parameter")] int input) { }
}

[Note(Size.Huge, typeof(List<Size[]>), 'é', 1, 2, Extra = new object[] { 1.5, Size.Huge, null, "s" }, Words = new[] { "a" }), Only(Rank = 2)]
class Derived : Base
{
    [Fails] public int Broken;

    public override int Value { get; set; }
    public override void Work(int input) { }
}

static class Program
{
    static string Texts(IEnumerable<object> notes) => "[" + string.Join(",", notes.Select(note => ((NoteAttribute)note).Text)) + "]";

    static void Try(Func<object> action)
    {
        try { Console.WriteLine(action() ?? "null"); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }
    }

    static void Main()
    {
        Type type = typeof(Derived), note = typeof(NoteAttribute);
        Try(() => Texts(type.GetCustomAttributes(note, true)) + type.GetCustomAttributes(note, true).GetType() + type.GetCustomAttributes(false).GetType());
        Try(() => string.Join(",", (object[])type.GetCustomAttribute<NoteAttribute>(false).Extra) + " " + type.GetCustomAttribute<OnlyAttribute>().Rank);
        Try(() => type.GetCustomAttribute<NoteAttribute>());
        Try(() => Texts(type.GetProperty("Value").GetCustomAttributes(note, true)) + Texts(Attribute.GetCustomAttributes(type.GetProperty("Value"), note)));
        ParameterInfo input = type.GetMethod("Work").GetParameters()[0];
        Try(() => Texts(input.Member.GetCustomAttributes(note, true)) + Texts(input.GetCustomAttributes(true)) + Texts(input.GetCustomAttributes<NoteAttribute>(true)));
        Try(() => Texts(type.Assembly.GetCustomAttributes<NoteAttribute>()));
        Try(() => type.GetField("Broken").IsDefined(typeof(FailsAttribute)));
        Try(() => type.GetField("Broken").GetCustomAttributes(false));
        Try(() => Attribute.IsDefined(type, typeof(string)));
        foreach (CustomAttributeData data in type.CustomAttributes)
            Console.WriteLine(data.ToString().Replace(typeof(List<Size[]>).FullName, "List"));
    }
}
