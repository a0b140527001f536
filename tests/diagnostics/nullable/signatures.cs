// Overrides and implementations keep the promises of what they stand in for.
#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;

public abstract class Base
{
    public abstract string Result();
    public abstract string? Loose(string text);
    public abstract void Take(string? text);
    public abstract List<string> Items(List<string?> given);
    public abstract string Name { get; }
    public abstract string? Label { get; set; }
    public abstract bool Find([NotNullWhen(true)] out string? text);
    public abstract event Action<string?>? Changed;
    [DoesNotReturn] public abstract void Fail();
}

public abstract class Derived : Base
{
    public override string? Result() => null; // warning CS8764
    public override string Loose(string? text) => "";
    public override void Take(string text) { } // warning CS8765
    public override List<string?> Items(List<string> given) => []; // warning CS8609
    public override string? Name => null; // warning CS8764
    public override string Label { get; set; } = ""; // warning CS8765
    public override bool Find(out string? text) => throw new Exception(); // warning CS8765
    public override event Action<string>? Changed { add { } remove { } }
    public override void Fail() { } // warning CS8770
    public override bool Equals(object other) => false; // warning CS8765
    public override int GetHashCode() => 0;
}

public interface IStore<T>
{
    T Get();
    void Put(T? value);
    List<T> All(List<T> given);
    void Generic<U>();
}

public class Implicit : IStore<string>
{
    public string? Get() => null; // warning CS8766
    public void Put(string value) { } // warning CS8767
    public List<string?> All(List<string?> given) => given; // warning CS8613
    public void Generic<U>() where U : notnull { } // warning CS8633
}

public class Explicit : IStore<string>
{
    string? IStore<string>.Get() => null; // warning CS8768
    void IStore<string>.Put(string value) { } // warning CS8769
    List<string?> IStore<string>.All(List<string?> given) => given; // warning CS8616
    void IStore<string>.Generic<U>() { }
}

public record Named(string Name) : IComparable<Named>
{
    public int CompareTo(Named? other) => this == other || Equals(other) ? 0 : 1;
}

#nullable disable
public class Oblivious : IStore<string>
{
    public string Get() => null;
    public void Put(string value) { }
    public List<string> All(List<string> given) => given;
    public void Generic<U>() { }
    public string? Marked; // warning CS8632
}
#nullable enable

public class Mixed
{
    void Use(Oblivious old, List<string?> loose)
    {
        old.Put(null);
        List<string?> all = old.All(loose);
        _ = old.Get().Length + old.Marked.Length; // warning CS8602
    }
}
