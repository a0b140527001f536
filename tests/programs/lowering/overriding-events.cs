// A field-like event that overrides another has a field of its own, which its class raises.
using System;

class Source
{
    public virtual event Action<string> Changed;
    public void RaiseBase() => Changed?.Invoke("base");
}

class Derived : Source
{
    public override event Action<string> Changed;
    public void Raise() => Changed("derived");
    public void ListenToBase() => base.Changed += text => Console.WriteLine("through base: " + text);
}

class Program
{
    static void Main()
    {
        var derived = new Derived();
        ((Source)derived).Changed += Console.WriteLine;
        derived.RaiseBase();
        derived.Raise();
        derived.ListenToBase();
        derived.RaiseBase();
    }
}
