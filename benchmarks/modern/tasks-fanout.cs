// Stresses tasks: fanning out under a semaphore, asynchronous streams, cached values and a parallel loop.
// large: 1000
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 2;
var cache = new ConcurrentDictionary<int, long>();
using var throttle = new SemaphoreSlim(4);
long total = 0;
for (int round = 0; round < rounds; round++)
{
    total += (await Task.WhenAll(Enumerable.Range(round, 200).Select(Fetch))).Sum();
    await foreach (long value in Stream(2000))
        total += value;
    total += await Count(12);
    Parallel.For(0, 500, i => Interlocked.Add(ref total, i % 7));
}
Console.WriteLine(total);

async Task<long> Fetch(int id)
{
    await throttle.WaitAsync();
    try
    {
        return await Task.Run(() => (long)id * id % 1009);
    }
    finally
    {
        throttle.Release();
    }
}

async ValueTask<long> Look(int key)
{
    if (cache.TryGetValue(key, out long value))
        return value;
    await Task.Yield();
    return cache[key] = key * 3L;
}

async IAsyncEnumerable<long> Stream(int count)
{
    for (int i = 0; i < count; i++)
        yield return await Look(i % 300);
}

static async Task<int> Count(int depth) => depth == 0 ? 100 : await Count(depth - 1) + await Count(depth - 1);
