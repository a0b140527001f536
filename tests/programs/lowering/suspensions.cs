// Async functions that suspend inside handlers, operands, switches and iterators, driven by hand on one thread.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

struct Pause<T> : INotifyCompletion
{
    public T Value;
    public Pause<T> GetAwaiter() => this;
    public bool IsCompleted => false;
    public void OnCompleted(Action next) => Program.Ready.Enqueue(next);
    public T GetResult() => Value;
}

struct Counter
{
    public int Total;
    public int Add(int amount) => Total += amount;
    public async Task<int> AddLater(int amount) => Add(await Program.Later(amount));
}

class Program
{
    public static readonly Queue<Action> Ready = new Queue<Action>();

    public static Pause<T> Later<T>(T value) => new Pause<T> { Value = value };

    static async Task<string> Exits(int mode)
    {
        string log = "";
        for (int i = 0; i < 2; i++)
        {
            try
            {
                try
                {
                    log += await Later("t" + i);
                    if (mode == 1) continue;
                    if (mode == 2) break;
                    if (mode == 3) return log + "r";
                    if (mode >= 4) throw new InvalidOperationException("e" + i);
                }
                catch (InvalidOperationException e) when (i == 0)
                {
                    log += await Later(e.Message);
                    e = null;
                    if (mode == 5) throw;
                }
                finally
                {
                    log += await Later("f");
                }
                log += "n";
            }
            catch (Exception e)
            {
                log += "c" + e.Message;
            }
            finally
            {
                log += ";";
            }
        }
        return log;
    }

    static async ValueTask<int> Operands<T>(T[] items, T other) where T : IComparable<T>
    {
        Counter[] counters = new Counter[2];
        int at = 0;
        counters[at++].Add(await Later(5) + await Later(at));
        counters[at].Total += at++ * await Later(7);
        Func<Task<int>> captured = async () => at += await counters[0].AddLater(100);
        int[,] grid = { { at, await captured() }, { at, items[0].CompareTo(await Later(other)) } };
        return counters[0].Total + counters[1].Total + grid[0, 0] + grid[0, 1] + grid[1, 0] + grid[1, 1]
            + (await Later(at) switch { 0 => 1, var n when await Later(n > 0) => await Later(1000), _ => 2 });
    }

    static async IAsyncEnumerable<int> Count(int limit, [EnumeratorCancellation] CancellationToken token = default)
    {
        try
        {
            for (int i = 0; i < limit && !token.IsCancellationRequested; i++)
                yield return await Later(i);
        }
        finally
        {
            Console.Write(await Later("closed "));
        }
    }

    static async Task Run()
    {
        for (int mode = 0; mode <= 5; mode++)
            Console.WriteLine(await Exits(mode));
        Console.WriteLine(await Operands(new[] { 1 }, 2));

        var source = new CancellationTokenSource();
        var numbers = Count(5, new CancellationTokenSource().Token);
        await foreach (int n in numbers)
        {
            Console.Write(n + " ");
            if (n == 2) break;
        }
        await foreach (int n in numbers.WithCancellation(source.Token))
        {
            Console.Write(n + " ");
            if (n == 1) source.Cancel();
        }
        Console.WriteLine();
    }

    static void Main()
    {
        Task run = Run();
        while (Ready.Count > 0)
            Ready.Dequeue()();
        Console.WriteLine(run.Status);
    }
}
