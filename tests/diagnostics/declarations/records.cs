using System;
using System.Text;

class Plain { }
record Shape(int Sides);

record FromClass : Plain; // error CS8864
class FromRecord : Shape { FromRecord() : base(0) { } } // error CS8865
static record Static; // error CS0106
record NoList : Shape(3); // error CS9343
record ByReference(ref int Value); // error CS0631
record Spans(Span<int> Values); // error CS8345
record WrongType(int Name) { public string Name { get; } } // error CS8866
record StaticMember(int Count) { public static int Count; } // error CS8866
record SetterOnly { public int Size { set { } } }
record InheritsNoGetter(int Size) : SetterOnly; // error CS8866
record Inherits(int Sides) : Shape(Sides);
partial record Halves(int Left);
partial record Halves(int Right); // error CS8863
partial class Halves { } // error CS0261

record Operators
{
    public static bool operator ==(Operators left, Operators right) => true; // error CS0111
    public override bool Equals(object other) => true; // error CS0111
    public void Clone() { } // error CS8859
}

record Hooks
{
    public bool Equals(Hooks other) => true; // error CS8872, warning CS8851
    public virtual bool PrintMembers(StringBuilder builder) => true; // error CS8875
    public new string ToString() => ""; // error CS8869
    private Hooks(Hooks original) { } // error CS8878
}

sealed record Closed
{
    public bool PrintMembers(StringBuilder builder) => true; // error CS8879
}

interface IListed(int value) { } // error CS9122

abstract record Figure { public abstract double Area { get; } }
record Circle(double Area) : Figure; // error CS0546
