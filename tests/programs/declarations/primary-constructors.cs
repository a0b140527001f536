// A primary constructor's parameter is one variable for initialisers and members alike.
using System;

var account = new Account("ann", 10);
account.Deposit(5);
Console.WriteLine($"{account.Describe()} {account.Opening} {account.Peek()}");
Console.WriteLine(new Account().Describe());
Console.WriteLine(new Savings("bob", 3).Describe());
var range = new Interval(2, 5);
range.Grow();
Console.WriteLine($"{range.Length} {default(Interval).Length} {new Holder<string>("held").Get()} {Holder<int>.Name}");

class Account(string owner, int balance)
{
    public Account() : this("nobody", 0) { }
    public int Opening { get; } = balance;
    public Func<int> Peek = () => balance;
    public void Deposit(int amount) => balance += amount;
    public virtual string Describe() => $"{owner}: {balance}";
}

class Savings(string owner, int rate) : Account(owner.ToUpperInvariant(), rate * 100)
{
    public override string Describe() => $"{base.Describe()} at {rate}%";
}

struct Interval(int start, int end)
{
    public readonly int Length => end - start;
    public void Grow() => end++;
}

class Holder<T>(T value)
{
    public const string Name = nameof(value);
    public T Get() => value;
}
