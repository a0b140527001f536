using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Specialized;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;

#nullable enable annotations
Show(
    typeof(string)
        .FindMembers(MemberTypes.Method, BindingFlags.Public | BindingFlags.Instance, Type.FilterName, "PadL*")
        .Length, typeof(List<int>).FindInterfaces((type, _) => type.Name == "IList", null));
Show(
    Type.GetType("Alias[]", null, (_, name, _) => name == "Alias" ? typeof(int) : null)!,
    Activator.CreateInstance("System.Runtime", "System.Object")!.Unwrap()!, typeof(int).StructLayoutAttribute!.Value);
Delegate sample = Sample.Take;
Show(
    sample.Method.GetParameters().Select(new NullabilityInfoContext().Create)
        .Select(
            info => $"{info.ReadState} {(info.ElementType ?? info.GenericTypeArguments.FirstOrDefault())?.ReadState}"));
var pair = new ConcurrentExclusiveSchedulerPair();
int total = 0;
for (int i = 0; i < 100; i++)
    _ = Task.Factory.StartNew(() => total++, default, default, pair.ExclusiveScheduler);

pair.Complete();
await pair.Completion;
await Parallel.ForAsync(0, 10, async (n, _) =>
{
    await Task.Delay(TimeSpan.FromMilliseconds(1), TimeProvider.System);
    Interlocked.Add(ref total, n);
});
Show(
    total,
    Fails(
        () =>
            new TaskCompletionSource().Task.WaitAsync(TimeSpan.FromMilliseconds(1), TimeProvider.System).GetAwaiter()
                .GetResult()));
ParallelQuery<int> numbers = Enumerable.Range(1, 500).AsParallel().AsOrdered();
Show(
    numbers.Aggregate(() => 0L, (sum, n) => sum + n, (a, b) => a + b, sum => sum),
    numbers.Where((n, index) => index < 3).ToList(), numbers.Max(n => n / 2f), numbers.ToLookup(n => n % 3).Count);
var query = new NameValueCollection { { "a", "1" }, { "A", "2" }, { "b", null } };
Show(query["a"]!, query.AllKeys, query.GetValues("b")!);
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

static class Sample
{
    public static void Take(List<string?> names, int? count, string?[]? rest) { }
}
