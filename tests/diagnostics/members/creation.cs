using System;
using System.Collections.Generic;

class Person
{
    public required string Name { get; init; }
    public required List<int> Scores { get; init; }
    public static int Count;
    public readonly int Frozen;
    public int Age => 0;
    public void Greet() { }
}

class Hidden { Hidden() { } }
record Point(int X, int Y);
record Named(string Name) { public Named() { } }
record Copied : Point { Copied() : base(0, 0) { } protected Copied(Copied original) : base(0, 0) { } }
class Unread(int value, ref int reference) { int Read() => reference; static int Shared() => value; }
record Shadowed(int Value) { public int Value { get; } }

class Creation<T>
{
    void Create(Point point, Person person)
    {
        _ = new Person();
        _ = new Person { Name = "", Scores = { 1 } };
        _ = new Person { Name = "", Name = "", Scores = null };
        _ = new Person { Name = "", Scores = null, Count = 1 };
        _ = new Person { Name = "", Scores = null, Frozen = 1 };
        _ = new Person { Name = "", Scores = null, Age = 1 };
        _ = new Person { Name = "", Scores = null, Greet = 1 };
        _ = new Person { Name = "", Scores = null, Absent = 1 };
        _ = new Hidden();
        _ = new IDisposable();
        _ = new Math();
        _ = new T();
        _ = new Point(1);
        _ = new Point(1, 2, 3);
        _ = new object { 1 };
        _ = new { A = null };
        _ = new { A = 1, A = 2 };
        _ = new { point.X + 1 };
        _ = person with { Name = "" };
        _ = point with { Z = 1 };
        _ = point with { X = "" };
        point.X = 1;
    }
}
