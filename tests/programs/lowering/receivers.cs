// Which variable a call acts on, when its arguments, a null test or an await come in between.
using System;
using System.Threading.Tasks;

interface IStep { int Step(int by); int Total { get; set; } }

struct Tally : IStep
{
    public int Total { get; set; }
    public int? Maybe;
    public int Step(int by) => Total += by;
    public readonly int Peek() => Total;
    public override string ToString() => "tally" + Total++;
}

class Named(string name) : IStep
{
    public int Total { get; set; }
    public int Step(int by) { Console.Write(name + " "); return Total += by; }
}

class Holder
{
    public Tally Tally;
    public readonly Tally Frozen;
    public Tally? Optional = new Tally();
}

class Program
{
    static int Swap<T>(ref T slot, T other) { slot = other; return 1; }

    static void Replaced<T>(T item, T other) where T : IStep
    {
        T first = item;
        item.Step(Swap(ref item, other));
        Console.Write(item.Total + " ");
        item = first;
        item.Total += Swap(ref item, other);
        Console.Write(item.Total + " ");
        item = first;
        item?.Step(Swap(ref item, other));
        Console.WriteLine(item.Total + " " + first.Total + " " + other.Total);
    }

    static async Task Awaited<T>(T item, T other) where T : IStep
    {
        item.Step(await Task.Run(() => Swap(ref item, other)));
        Console.WriteLine(item.Total);
    }

    static int ByIn(in Tally tally) => tally.Step(1) + tally.Step(1) + tally.Peek();

    static void Main()
    {
        Replaced(new Tally(), new Tally { Total = 100 });
        Replaced(new Named("first"), new Named("other"));
        Awaited(new Tally(), new Tally { Total = 100 }).Wait();
        Awaited(new Named("first"), new Named("other")).Wait();

        Holder holder = new(), none = null;
        holder?.Tally.Step(2);
        holder?.Frozen.Step(2);
        holder.Optional?.Step(2);
        holder?.Tally.Total += 5;
        none?.Tally.Total += holder.Tally.Step(1000);
        holder.Tally.Maybe++;
        holder.Tally.Maybe ??= 4;
        holder.Tally.Maybe *= holder.Tally.Maybe--;
        Console.WriteLine($"{holder.Tally.Total} {holder.Frozen.Total} {holder.Optional?.Total} {holder.Tally.Maybe} {ByIn(holder.Tally)}");
        Console.WriteLine("" + holder.Tally + holder.Tally + holder.Tally.ToString() + holder.Tally + holder.Frozen.ToString() + holder.Frozen.ToString());
    }
}
