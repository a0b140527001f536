using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

int pulled = 0;
Show(
    await Numbers().Where(n => n % 2 == 1).Select(async (int n, CancellationToken _) => await Task.FromResult(n * n))
        .Take(3).ToListAsync(), pulled);
IAsyncEnumerable<int> some = Numbers().Take(7);
Show(
    await some.SumAsync(), await Numbers().FirstAsync(n => n > 3), await some.AllAsync(n => n < 6),
    await some.ElementAtAsync(^2), await some.CountAsync(n => n > 2),
    await some.SequenceEqualAsync(AsyncEnumerable.Range(0, 7)));
Show(
    await some.OrderBy(n => n % 3).ThenByDescending(n => n).SkipLast(2).Chunk(2).ToArrayAsync(),
    await some.GroupBy(n => n % 2).Select(group => group.Sum()).ToListAsync(),
    await some.Except(Numbers().Skip(2).Take(3)).Zip(Numbers()).ToListAsync());
Show(
    await (from a in some from b in new[] { 1, 2 } where a * b == 4 select a).ToListAsync(),
    await some.Join(some, a => a * 2, b => b, (a, b) => a + b).ToListAsync(),
    Fails(() => some.SingleAsync().AsTask().GetAwaiter().GetResult()));
async IAsyncEnumerable<int> Numbers()
{
    for (int n = 0; ; n++)
    {
        await Task.Yield();
        pulled++;
        yield return n;
    }
}

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values.Select(Spell)));

static string Spell(object value) =>
    value is IEnumerable items and not string
        ? $"[{string.Join(", ", items.Cast<object>().Select(Spell))}]"
        : value?.ToString() ?? "null";

static string Fails(Action action)
{
    try
    {
        action();
        return "no failure";
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}
