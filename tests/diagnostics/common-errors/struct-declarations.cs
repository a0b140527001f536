// A readonly struct has a mutable field, a struct contains itself and an ordinary struct holds a span.
using System;

readonly struct Interval
{
    public readonly int Start;
    public int End; // error CS8340
    public int Step { get; init; }
}

struct Link
{
    public Link[] Children;
    public Link Next; // error CS0523
}

ref struct Cursor { public Span<byte> Rest; }

struct Window { public Span<byte> Rest; } // error CS8345
