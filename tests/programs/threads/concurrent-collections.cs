// Concurrent collections lose nothing under contention.
using System;
using System.Collections.Concurrent;
using System.Linq;
using System.Threading;
using System.Threading.Channels;
using System.Threading.Tasks;

class Program
{
    static async Task Main()
    {
        var counts = new ConcurrentDictionary<string, int>(StringComparer.OrdinalIgnoreCase);
        var queue = new ConcurrentQueue<int>();
        var bag = new ConcurrentBag<int>();
        Parallel.ForEach(Partitioner.Create(0, 20000), range =>
        {
            for (int i = range.Item1; i < range.Item2; i++)
            {
                counts.AddOrUpdate((i % 2 == 0 ? "k" : "K") + i % 999, 1, (_, count) => count + 1);
                queue.Enqueue(i);
                if (i % 2 == 0 && queue.TryDequeue(out int taken))
                    bag.Add(taken);
            }
        });
        Console.WriteLine(counts.Count + " " + counts.Values.Sum() + " " + (queue.Sum() + bag.Sum()));
        Console.WriteLine(counts.TryUpdate("k1", 0, 5) + " " + counts.TryRemove("K1", out int removed) + " " + removed + " " + counts.GetOrAdd("k1", -1));

        using var pipe = new BlockingCollection<int>(3);
        Task<int>[] consumers = Enumerable.Range(0, 2).Select(_ => Task.Run(() => pipe.GetConsumingEnumerable().Sum())).ToArray();
        for (int i = 1; i <= 1000; i++)
            pipe.Add(i);
        pipe.CompleteAdding();
        Console.WriteLine((await Task.WhenAll(consumers)).Sum() + " " + pipe.IsCompleted + " " + pipe.TryTake(out _));

        foreach (var mode in new[] { BoundedChannelFullMode.DropNewest, BoundedChannelFullMode.DropWrite })
        {
            string log = "";
            var channel = Channel.CreateBounded<int>(new BoundedChannelOptions(3) { FullMode = mode }, n => log += "-" + n);
            for (int i = 0; i < 6; i++)
                channel.Writer.TryWrite(i);
            channel.Writer.Complete();
            await foreach (int n in channel.Reader.ReadAllAsync())
                log += " " + n;
            Console.WriteLine(log);
        }

        var handOver = Channel.CreateBounded<int>(0);
        ValueTask writing = handOver.Writer.WriteAsync(7);
        Console.WriteLine(writing.IsCompleted + " " + await handOver.Reader.ReadAsync());
        await writing;
        using var timer = new PeriodicTimer(TimeSpan.FromMilliseconds(2));
        Console.WriteLine(await timer.WaitForNextTickAsync());
    }
}
