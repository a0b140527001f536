// Elements, initialisers and arms share their temporaries, but a receiver that a result refers to keeps its own.
using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Threading.Tasks;

Node[] nodes = { new() { Value = 1, Next = new() { Value = 2 } }, new() { Value = 3, Next = new() { Value = 4 } } };
var list = new List<Node> { new() { Value = 5 }, new() { Value = await Task.Run(() => 6) }, new() { Value = 7 } };
foreach (var node in (Node[])[.. nodes, .. list])
    Console.Write(node switch { { Next: { } next } => $"{node.Value}>{next.Value} ", _ => $"{node.Value} " });
Console.WriteLine();
Cells();

static void Cells()
{
    ref int first = ref new Cell(1).Value;
    ref int second = ref new Cell(2).Value;
    Console.WriteLine($"{first} {second}");
}

class Node
{
    public int Value;
    public Node Next;
}

struct Cell(int value)
{
    int stored = value;

    [UnscopedRef]
    public ref int Value => ref stored;
}
