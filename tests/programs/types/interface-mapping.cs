// Interface calls find implicit, explicit, inherited, re-implemented, variant and default implementations.
using System;
using System.Collections.Generic;

interface IName { string Name(); }
interface IOut<out T> { string Get(); }
interface IIn<in T> { string Put(T item); }
interface IPair<T> { string Take(T item); }

class Implicit : IName { public string Name() => "Implicit"; }
class Hides : Implicit { public new virtual string Name() => "Hides"; }
class Reimplements : Hides, IName { }
class Overrides : Reimplements { public override string Name() => "Overrides"; }
class Explicit : IName { string IName.Name() => "Explicit"; }
class Relists : Explicit, IName { }
class Replaces : Explicit, IName { public string Name() => "Replaces"; }
class Unrelated { public virtual string Name() => "Unrelated"; }
class Adopts : Unrelated, IName { }
class AdoptsAndOverrides : Adopts { public override string Name() => "AdoptsAndOverrides"; }
abstract class Defers : IName { public abstract string Name(); }
sealed class Completes : Defers { public override string Name() => "Completes"; }

class Two : IOut<string>, IOut<Exception>
{
    string IOut<string>.Get() => "string";
    string IOut<Exception>.Get() => "Exception";
}
class ExactBase : IOut<object> { string IOut<object>.Get() => "exact in base"; }
class VariantDerived : ExactBase, IOut<string> { string IOut<string>.Get() => "variant in derived"; }
class Sink : IIn<object> { public string Put(object item) => "took " + item; }

class Overloaded<T> : IPair<T>
{
    public virtual string Take(int item) => "int";
    public virtual string Take(T item) => "T";
}

interface IRoot { string Who() => "IRoot"; string Generic<T>() => "IRoot " + typeof(T).Name; }
interface ILeft : IRoot { string IRoot.Who() => "ILeft"; }
interface IRight : IRoot { string IRoot.Generic<T>() => "IRight " + typeof(T).Name; }
class Diamond : IRight, ILeft { }
struct Plain : ILeft { }
interface IDefault<out T> { string Of() => typeof(T).Name; }
class UsesDefault : IDefault<string> { }

struct Both<A, B> : IPair<List<A>>, IPair<B[]>
{
    public string Take(List<A> item) => "list";
    public string Take(B[] item) => "array";
}

static class Program
{
    static string Constrained<T>(T value) where T : IRoot => value.Who();

    static string Take<T, U>(T taker) where T : IPair<U> => taker.Take(default(U));

    static void Main()
    {
        IName[] names =
        {
            new Implicit(), new Hides(), new Reimplements(), new Overrides(), new Explicit(), new Relists(),
            new Replaces(), new Adopts(), new AdoptsAndOverrides(), new Completes(),
        };
        foreach (IName name in names)
            Console.WriteLine(name.GetType().Name + " -> " + name.Name());

        Console.WriteLine(((IOut<object>)new Two()).Get() + " " + ((IOut<Exception>)new Two()).Get());
        Console.WriteLine(((IOut<object>)new VariantDerived()).Get());
        Console.WriteLine(((IIn<string>)new Sink()).Put("text"));
        Console.WriteLine(((IPair<int>)new Overloaded<int>()).Take(1) + " " + new Overloaded<int>().Take(1));

        IRoot root = new Diamond();
        Console.WriteLine(root.Who() + " " + root.Generic<long>() + " " + root.Generic<string>() + " " + Constrained(new Plain()));
        Console.WriteLine(((IDefault<object>)new UsesDefault()).Of());
        var both = new Both<string, object>();
        Console.WriteLine(Take<Both<string, object>, List<string>>(both) + " " + Take<Both<string, object>, object[]>(both));

        IList<object> covariant = new[] { "a", "b" };
        Console.WriteLine(covariant.Count + " " + covariant[1] + " " + ((IList<uint>)(object)new[] { -1 })[0]);
    }
}
