// Methods, fields, properties, events and delegates are used through reflection.
using System;
using System.Collections.Generic;
using System.Reflection;

struct Large { public string Text; public long A, B, C; public override string ToString() => Text + (A + B + C); }
struct Counter : IComparable { public int Value; public int Next() => ++Value; public int CompareTo(object other) => Value; }

class Animal
{
    public static int Born = 7;
    public static readonly int Fixed = 1;
    public int? Age;
    public Large Large;
    int _slot = 3;

    public Animal() { }
    public Animal(string name, params int[] sizes) => Name = name + sizes.Length;
    public Animal(double size) => Name = "sized " + size;

    public event Action<int> Fed;
    public string Name { get; set; }
    public string this[int index] { get => Name + index; set => Name = value + index; }

    public virtual string Sound() => "...";
    public virtual string Show<T>(T item) => "animal " + item;
    public void Feed() => Fed?.Invoke(5);
    public ref int Slot() => ref _slot;
    public static string Mixed(byte a, float b, long c, double d, DayOfWeek e, int? f, Large g, string h = "default") => $"{a} {b} {c} {d} {e} {f} {g} {h}";
    public static Large Swap(ref int number, out string text, ref Large large, ref int? maybe)
    {
        number++;
        text = "out";
        large.A = 100;
        maybe = maybe is null ? 1 : (int?)null;
        GC.Collect();
        return new Large { Text = new string('r', 2), B = 2 };
    }
    public static void Fail() => throw new FormatException();
    public static string Describe(Animal animal, int times) => animal?.Name + times;
}

class Dog : Animal
{
    public override string Sound() => "woof";
    public override string Show<T>(T item) => "dog " + item;
}

delegate int Step(ref Counter counter);

static class Program
{
    static void Try(Func<object> action)
    {
        try { Console.WriteLine(action() ?? "null"); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + " " + e.InnerException?.GetType().Name); }
    }

    static MethodInfo Method(string name) => typeof(Animal).GetMethod(name);

    static void Main()
    {
        Methods();
        Data();
        Delegates();
    }

    static void Methods()
    {
        foreach (object target in new object[] { new Dog(), new Animal(), null, "other" })
            Try(() => Method("Sound").Invoke(target, null));
        Try(() => Method("Show").MakeGenericMethod(typeof(Large)).Invoke(new Dog(), new object[] { null }));
        Try(() => Method("Show").Invoke(new Dog(), new object[] { 1 }));
        Try(() => Method("Mixed").Invoke(null, new object[] { (byte)1, 2, 'a', 1.5f, 3, 4, new Large { Text = "t" }, Type.Missing }));
        Try(() => Method("Mixed").Invoke(null, new object[] { 1, null, null, null, null, null, null, null }));
        Try(() => Method("Mixed").Invoke(null, new object[8]));
        Try(() => Method("Mixed").Invoke(null, new object[1]));
        object original = 1;
        object[] arguments = { original, null, new Large(), null };
        Try(() => Method("Swap").Invoke(null, arguments) + " " + string.Join(",", arguments) + " " + original);
        Try(() => Method("Slot").Invoke(new Dog(), null));
        Try(() => Method("Fail").Invoke(null, null));
        Try(() => Method("Fail").Invoke(null, BindingFlags.DoNotWrapExceptions, null, null, null));
        object counter = new Counter();
        Try(() => typeof(Counter).GetMethod("Next").Invoke(counter, null) + " " + typeof(IComparable).GetMethod("CompareTo").Invoke(counter, new object[1]));
        Try(() => typeof(object).GetMethod("ToString").Invoke(12.5, null) + " " + typeof(string).GetProperty("Length").GetValue("four"));
        Try(() => ((Animal)Activator.CreateInstance(typeof(Animal), "many", 1, 2)).Name + " " + ((Animal)Activator.CreateInstance(typeof(Animal), 2)).Name);
        Try(() => Activator.CreateInstance(typeof(string), 'z', 3) + " " + Activator.CreateInstance(typeof(int?), 4));
        Try(() => typeof(Math).InvokeMember("Max", BindingFlags.InvokeMethod, null, null, new object[] { 2, 3.5 }));
        Try(() => typeof(Animal).InvokeMember("Absent", BindingFlags.InvokeMethod, null, new Dog(), null));
    }

    static void Data()
    {
        var dog = new Dog();
        Type type = typeof(Dog);
        type.GetField("Age").SetValue(dog, 4);
        type.GetField("Large").SetValue(dog, new Large { Text = "field", C = 9 });
        type.GetProperty("Item").SetValue(dog, "rex", new object[] { 1 });
        Try(() => dog.Age + " " + type.GetField("Large").GetValue(dog) + " " + type.GetProperty("Item").GetValue(dog, new object[] { 2 }));
        type.GetField("Age").SetValue(dog, null);
        Try(() => type.GetField("Age").GetValue(dog));
        Try(() => type.GetField("Age").GetValue(null));
        Try(() => type.GetField("Age").GetValue("other"));
        typeof(Animal).GetField("Born").SetValue(null, (short)8);
        Try(() => Animal.Born + " " + typeof(Animal).GetField("Fixed").GetValue(null));
        Try(() => { typeof(Animal).GetField("Fixed").SetValue(null, 2); return "set"; });
        object boxed = new Counter();
        typeof(Counter).GetField("Value").SetValue(boxed, 6);
        Try(() => ((Counter)boxed).Value);
        Action<int> handler = amount => Console.WriteLine("fed " + amount);
        type.GetEvent("Fed").AddEventHandler(dog, handler);
        dog.Feed();
        type.GetEvent("Fed").RemoveEventHandler(dog, handler);
        dog.Feed();
    }

    static void Delegates()
    {
        var dog = new Dog { Name = "rex" };
        Try(() => Method("Sound").CreateDelegate<Func<object>>(dog)() + " " + Method("Sound").CreateDelegate<Func<Animal, string>>()(dog));
        Try(() => Method("Sound").CreateDelegate<Func<string>>(dog) == new Func<string>(dog.Sound));
        Try(() => Method("Describe").CreateDelegate<Func<int, string>>(dog)(1) + Method("Describe").CreateDelegate<Func<Dog, int, string>>()(null, 2));
        Try(() => Method("Describe").CreateDelegate<Func<int, string>>(null)(3));
        Try(() => Method("Describe").CreateDelegate<Func<Animal, long, string>>());
        Try(() => typeof(IComparable).GetMethod("CompareTo").CreateDelegate<Func<IComparable, object, int>>()(new Counter { Value = 4 }, null));
        var counter = new Counter();
        Func<int> next = (Func<int>)Delegate.CreateDelegate(typeof(Func<int>), counter, "Next");
        Try(() => next() + next() + " " + typeof(Counter).GetMethod("Next").CreateDelegate<Step>()(ref counter) + counter.Value);
        Try(() => new Func<int, long, string>((a, b) => a + "+" + b).DynamicInvoke(1, 2));
        Try(() => new Action(Animal.Fail).DynamicInvoke());
    }
}
