// Each part of a compound assignment, a call with named arguments or a null-aware operator runs once, in order.
using System;

struct Cell
{
    public int Field;
    public int Property { get => Field; set => Field = value; }
    public int this[int a, string b] { get => Field + a; set => Field = value - a; }
}

class Box
{
    public Cell Cell;
    public string Text;
    public int? Maybe { get; set; }
    public volatile int Flag;
    long slot;
    public ref long Slot => ref slot;
    public byte this[int index]
    {
        get { Console.Write("get "); return 250; }
        set { Console.Write("set" + value + " "); }
    }
}

class Program
{
    static T Note<T>(string what, T value)
    {
        Console.Write(what + " ");
        return value;
    }

    static void Three(int a, ref int b, int c = 7, params int[] rest) => Console.WriteLine(a + " " + b++ + " " + c + " " + rest.Length);

    static void Append<T>(T[] items, T item) where T : class => items[Note("i", 0)] ??= item;

    static void Main()
    {
        var box = new Box();
        Console.WriteLine(Note("box", box)[Note("index", 1)] += Note("ten", (byte)10));
        Console.WriteLine(Note("box", box)[Note("index", 1)]++);
        Note("box", box).Cell.Property += Note("five", 5);
        Note("box", box).Cell[b: Note("b", "x"), a: Note("a", 2)] *= 3;
        Console.WriteLine(box.Cell.Field + " " + ++Note("box", box).Slot + " " + (box.Slot <<= 65) + " " + box.Flag++ + box.Flag);

        Cell[,] grid = new Cell[2, 3];
        Note("grid", grid)[Note("row", 1), Note("column", 2L)].Property--;
        Console.WriteLine(grid[1, 2].Field);

        object[] covariant = new string[] { "a", null };
        covariant[0] += "b";
        Append(covariant, "c");
        Console.WriteLine(covariant[0] + " " + (covariant[1] ??= "d"));

        int x = 1;
        x += x++ + (x *= 2);
        int[] numbers = { 0, 1, 2, 3 };
        int at = 0;
        numbers[at++] = numbers[at++] += numbers[++at];
        Console.WriteLine(x + " " + string.Join(",", numbers) + " " + at);
        Three(c: x++, b: ref numbers[Note("b", 1)], a: x++);
        Three(b: ref x, a: x = 40);

        Console.WriteLine((Note("box", box).Maybe ??= Note("first", 4)) + (box.Maybe ??= Note("second", 5)));
        Console.WriteLine((Note<int?>("left", null) + Note<int?>("right", 1) ?? -1) + " " + (box.Text?.Length > 0) + " " + (box.Text?[0] == null));
        foreach (bool? a in new bool?[] { false, null, true })
            foreach (bool? b in new bool?[] { false, null, true })
                Console.Write("[" + (a & b) + "|" + (a | b) + "|" + (a ^ b) + "|" + (a == b) + "|" + !a + "]");
        Console.WriteLine();

        ref int chosen = ref x > 0 ? ref numbers[0] : ref x;
        chosen += (chosen = ref numbers[3]) + 100;
        Console.WriteLine(string.Join(",", numbers) + " " + chosen);
    }
}
