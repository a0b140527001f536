// The best graph for this pattern has a node for each combination of the first eight bits, so a plain one is used.
using System;
using System.Collections.Generic;

int matches = 0, repeatedReads = 0;
for (int bits = 0; bits < 1 << 16; bits += 37)
{
    var value = new Bits(bits);
    bool isMatch = value is { A: 0 or 1, B: 0 or 1, C: 0 or 1, D: 0 or 1, E: 0 or 1, F: 0 or 1, G: 0 or 1, H: 0 or 1 }
        and ({ S: 1, A: 1 } or { T: 1, B: 1 } or { U: 1, C: 1 } or { V: 1, D: 1 }
            or { W: 1, E: 1 } or { X: 1, F: 1 } or { Y: 1, G: 1 } or { Z: 1, H: 1 });
    if (isMatch != ((bits & bits >> 8) != 0))
        Console.WriteLine($"wrong for {bits}");
    matches += isMatch ? 1 : 0;
    repeatedReads += value.RepeatedReads;
}
Console.WriteLine($"{matches} matches, {repeatedReads} repeated reads");

class Bits(int bits)
{
    readonly HashSet<int> read = [];
    public int RepeatedReads;

    int Read(int position)
    {
        RepeatedReads += read.Add(position) ? 0 : 1;
        return bits >> position & 1;
    }

    public int A => Read(0);
    public int B => Read(1);
    public int C => Read(2);
    public int D => Read(3);
    public int E => Read(4);
    public int F => Read(5);
    public int G => Read(6);
    public int H => Read(7);
    public int S => Read(8);
    public int T => Read(9);
    public int U => Read(10);
    public int V => Read(11);
    public int W => Read(12);
    public int X => Read(13);
    public int Y => Read(14);
    public int Z => Read(15);
}
