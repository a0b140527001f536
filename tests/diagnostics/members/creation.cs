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
record Named(string Name) { public Named() { } } // error CS8862
record Copied : Point { Copied() : base(0, 0) { } protected Copied(Copied original) : base(0, 0) { } } // error CS8868
class Unread(int value, ref int reference) { int Read() => reference; static int Shared() => value; } // error CS9105, error CS9109, warning CS9113
record Shadowed(int Value) { public int Value { get; } } // warning CS8907

class Creation<T>
{
    void Create(Point point, Person person)
    {
        _ = new Person(); // error CS9035
        _ = new Person { Name = "", Scores = { 1 } }; // error CS9036
        _ = new Person { Name = "", Name = "", Scores = null }; // error CS1912
        _ = new Person { Name = "", Scores = null, Count = 1 }; // error CS1914
        _ = new Person { Name = "", Scores = null, Frozen = 1 }; // error CS0191
        _ = new Person { Name = "", Scores = null, Age = 1 }; // error CS0200
        _ = new Person { Name = "", Scores = null, Greet = 1 }; // error CS1913
        _ = new Person { Name = "", Scores = null, Absent = 1 }; // error CS0117
        _ = new Hidden(); // error CS0122
        _ = new IDisposable(); // error CS0144
        _ = new Math(); // error CS0712
        _ = new T(); // error CS0304
        _ = new Point(1); // error CS7036
        _ = new Point(1, 2, 3); // error CS1729
        _ = new object { 1 }; // error CS1922
        _ = new { A = null }; // error CS0828
        _ = new { A = 1, A = 2 }; // error CS0833
        _ = new { point.X + 1 }; // error CS0746
        _ = person with { Name = "" }; // error CS8858
        _ = point with { Z = 1 }; // error CS0117
        _ = point with { X = "" }; // error CS0029
        point.X = 1; // error CS8852
    }
}

class Keeps(int size) { public int Size = size; public int Read() => size; } // warning CS9124
class Passes(int size) : Keeps(size) { public int Again() => size; } // warning CS9107
