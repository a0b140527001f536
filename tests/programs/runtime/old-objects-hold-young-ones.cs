// Every way of storing a reference into an old object must keep the young target alive through minor collections.
using System;

struct Pair { public long Number; public string First, Second; }
class Holder { public string Field; public Pair Pair; }

class Program
{
    static string Fresh(int n) => "s" + n;
    static void Set(ref string slot, int n) => slot = Fresh(n);
    static void Set(out Pair slot, int n) => slot = new Pair { Number = n, First = Fresh(n), Second = Fresh(-n) };
    static void Store<T>(T[] array, int index, T value) => array[index] = value;

    static void Churn()
    {
        GC.Collect(0);
        for (int i = 0; i < 2000; i++)
            Fresh(i + 1000);
    }

    static void Main()
    {
        var holder = new Holder();
        var small = new string[100];
        var huge = new string[200000];
        var pairs = new Pair[5000];
        var grid = new string[30, 30];
        GC.Collect();

        holder.Field = Fresh(1);
        Set(out holder.Pair, 2);
        Set(ref small[99], 3);
        Store(huge, 199999, Fresh(4));
        Set(out pairs[4321], 5);
        grid[29, 1] = Fresh(6);
        Array.Copy(new[] { Fresh(7), Fresh(8) }, 0, huge, 70000, 2);
        Array.Fill(small, Fresh(9), 10, 3);
        Churn();
        Churn();

        Console.WriteLine(holder.Field + " " + holder.Pair.First + " " + holder.Pair.Second + " " + small[99]);
        Console.WriteLine(huge[199999] + " " + pairs[4321].First + " " + pairs[4321].Second + " " + grid[29, 1]);
        Console.WriteLine(huge[70000] + " " + huge[70001] + " " + small[12]);
    }
}
