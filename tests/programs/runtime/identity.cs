// Literals, types, delegates and hash codes keep their identity across methods, instantiations and collections.
using System;
using System.Runtime.CompilerServices;

interface ICounter { int Next(); }
struct Counter : ICounter { int _count; public int Next() => ++_count; public override string ToString() => "at " + _count; }
class Animal { public virtual string Name() => "animal"; public virtual string Of<T>() => "base"; }
class Cat : Animal { public override string Name() => "cat"; public override string Of<T>() => typeof(T).Name; }

class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)] static string Literal<T>() => "shared";
    [MethodImpl(MethodImplOptions.NoInlining)] static int Late() => 1;
    [MethodImpl(MethodImplOptions.NoInlining)] static Func<int> MakeLate() => new Func<int>(Late);
    [MethodImpl(MethodImplOptions.NoInlining)] static string LinkedLater() => "qqq";

    static void Main()
    {
        Console.WriteLine(ReferenceEquals("shared", Literal<int>()) + " " + ReferenceEquals(Literal<string>(), Literal<object>()));
        string built = new string("shared".ToCharArray()), fresh = new string('q', 3);
        Console.WriteLine(ReferenceEquals(built, "shared") + " " + ReferenceEquals(string.Intern(built), "shared"));
        Console.WriteLine((string.IsInterned(fresh) == null) + " " + ReferenceEquals(string.Intern(fresh), fresh));
        GC.Collect();
        Console.WriteLine(ReferenceEquals(LinkedLater(), fresh));
        Console.WriteLine(ReferenceEquals("", string.Empty) + " " + ReferenceEquals(new int[0].GetType(), typeof(int[])));

        var before = new Func<int>(Late);
        before();
        Console.WriteLine(before == MakeLate());
        Animal cat = new Cat();
        Console.WriteLine(new Func<string>(cat.Name) == new Func<string>(((Cat)cat).Name));
        Console.WriteLine(new Func<string>(cat.Of<Cat>)() + " " + new Func<string>(cat.Of<int>)());

        ICounter boxed = new Counter();
        Func<int> next = boxed.Next;
        Func<string> show = boxed.ToString;
        Console.WriteLine(next() + boxed.Next() + " " + show() + " " + (next == boxed.Next));

        var item = new object();
        int hash = item.GetHashCode();
        GC.Collect();
        Console.WriteLine(hash == RuntimeHelpers.GetHashCode(item));
    }
}
