using System;
using System.Collections.Generic;

class Program
{
    static void Main()
    {
        // The receiver is evaluated before an index that assigns it.
        int[] numbers = [1, 2, 3];
        int[] others = [4, 5];
        Console.WriteLine(numbers[^(numbers = others).Length]);
        string text = "abcd";
        Console.WriteLine(text[(text = "xy").Length..]);
        List<int> list = [1, 2, 3];
        int Replace()
        {
            list = [7];
            return 1;
        }
        Console.WriteLine(list[^Replace()]);

        var grid = new Grid { Rows = { [^1] = { [0] = 5, [1] = 6 } } };
        Console.WriteLine(string.Join(",", grid.Rows[1]));

        // Named indices are evaluated as they are written.
        (grid[column: Say(1), row: Say(0)], var done) = ([], true);
        _ = new Grid { [column: Say(3), row: Say(2)] = { 9 } };

        new Logged();
        new Doubled();
    }

    static int Say(int number)
    {
        Console.WriteLine($"evaluated {number}");
        return number;
    }
}

class Grid
{
    public int[][] Rows = [[0, 0], [0, 0]];

    public List<int> this[int row, int column] { get => []; set { } }
}

// A constructor writes these properties' fields, but reads through their getters.
class Counter
{
    public virtual int Count { get; }

    public Counter()
    {
        Count = 2;
        Count++;
        Count += 3;
    }
}

class Logged : Counter
{
    public override int Count
    {
        get
        {
            Console.WriteLine($"read {base.Count}");
            return base.Count;
        }
    }
}

class Doubled
{
    int Value { get => field * 2; }
    string Name { get => field + "!"; }

    public Doubled()
    {
        Value = 2;
        Console.WriteLine(Value++);
        Console.WriteLine(Value += 3);
        Console.WriteLine(Name ??= "unused");
    }
}
