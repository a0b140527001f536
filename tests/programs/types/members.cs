// Members are listed by binding flags, chosen by signature, and described as they are on .NET.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using static System.Reflection.BindingFlags;

interface IShape { int Area { get; } void Draw<T>(T canvas); }

abstract class Base : IShape
{
    public const string Motto = "hi";
    protected static int s_shared;
    private int _secret;
    internal int Friendly;

    protected Base() { }

    public event Action Moved;
    public virtual int Area => _secret;
    public string Label { get; private set; }
    private bool Hidden { get; set; }
    public int Shadowed { get; set; }

    void IShape.Draw<T>(T canvas) { }
    public virtual void Run() { }
    public void Walk(object how) { }
    public static void Reset() { }
    private void Helper() { }
}

class Derived : Base
{
    static Derived() { }
    public Derived(long size, string name = "x", decimal price = 1.5m, DayOfWeek day = DayOfWeek.Friday, int? count = null) { }

    public override int Area => 1;
    public new int Shadowed { get; set; }
    public string this[int row, string column] { set { } }

    public override void Run() { }
    public new void Walk(object how) { }
    public void Walk(IComparable how) { }
    public void Walk(long steps) { }
    public void Walk(ref double steps) { }
    public T[] Repeat<T>(T item) where T : class, IComparable<T>, new() => null;

    public enum Pace { Slow }
}

static class Program
{
    static void Show(string label, IEnumerable<MemberInfo> members) => Console.WriteLine(label + ": " + string.Join("; ",
        members.Where(m => m.DeclaringType != typeof(object)).Select(m => m.DeclaringType.Name[0] + " " + m).OrderBy(s => s, StringComparer.Ordinal)));

    static void Try(Func<object> find)
    {
        try { Console.WriteLine(find() ?? "null"); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }
    }

    static void Main()
    {
        Type type = typeof(Derived);
        Show("public", type.GetMembers());
        Show("hidden", type.GetMembers(NonPublic | Instance));
        Show("static", type.GetMembers(Public | NonPublic | Static | FlattenHierarchy));
        Show("declared", type.GetProperties(Public | Instance | DeclaredOnly));
        Show("prefix", type.GetMember("wa*", Public | Instance | IgnoreCase));
        Show("default", type.GetDefaultMembers());

        foreach (Type argument in new[] { typeof(int), typeof(string), typeof(object), typeof(double).MakeByRefType(), typeof(Array) })
            Try(() => type.GetMethod("Walk", new[] { argument }));
        Try(() => type.GetMethod("Walk"));
        Try(() => type.GetMethod("Run").GetBaseDefinition().DeclaringType);
        Try(() => type.GetProperty("Shadowed").DeclaringType);
        Try(() => type.GetProperty("Label").CanWrite + " " + typeof(Base).GetProperty("Label").CanWrite);
        Try(() => type.GetProperty("Item", new[] { typeof(short), typeof(string) }));
        Try(() => type.GetField("Motto", Public | Static | FlattenHierarchy).GetValue(null));
        Try(() => type.GetEvent("Moved").AddMethod.ReflectedType + " " + type.TypeInitializer + " " + type.GetNestedType("Pace"));
        Try(() => (type.GetMethod("Run") == type.GetMethod("Run")) + " " + (type.GetProperty("Label") == typeof(Base).GetProperty("Label")));

        foreach (ParameterInfo parameter in type.GetConstructors()[0].GetParameters())
            Console.WriteLine(parameter + " " + parameter.IsOptional + " " + parameter.HasDefaultValue + " [" + parameter.DefaultValue + "] " + parameter.RawDefaultValue);

        MethodInfo repeat = type.GetMethod("Repeat");
        Type t = repeat.GetGenericArguments()[0];
        Console.WriteLine(t.GenericParameterAttributes + " " + t.GetGenericParameterConstraints()[0] + " " + t.DeclaringMethod.Name + " " + t.BaseType);
        Try(() => repeat.MakeGenericMethod(typeof(Version)));
        Try(() => repeat.MakeGenericMethod(typeof(string)));

        InterfaceMapping map = type.GetInterfaceMap(typeof(IShape));
        Show("mapped", map.TargetMethods);
        Console.WriteLine(MethodBase.GetCurrentMethod() + " " + (Assembly.GetEntryAssembly().EntryPoint == MethodBase.GetCurrentMethod()));
        Console.WriteLine(string.Join(" ", type.Assembly.GetExportedTypes().Length, type.Assembly.GetTypes().Count(other => other.IsSubclassOf(typeof(Base)))));
    }
}
