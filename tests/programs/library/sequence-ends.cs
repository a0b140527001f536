using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;

int reads = 0, selections = 0;
IEnumerable<int> Once(int count)
{
    reads++;
    for (int i = 0; i < count; i++)
        yield return i;
}

Show(Once(5).ElementAt(^2), Once(2).ElementAtOrDefault(^3), Try(() => Once(2).ElementAt(^0)), reads);
Show(Once(6).TakeLast(2), Once(6).Take(^4..^1), Once(6).Take(^4..3), Once(6).Take(1..^3), Once(2).Take(^9..));
Show(Once(int.MaxValue).Take(2..^2).Take(2), Once(6).ToList().Take(^3..^1), Once(6).ToArray().TakeLast(0));
Show(Enumerable.Range(0, int.MaxValue).Count(), Enumerable.Range(-5, int.MaxValue).Contains(int.MaxValue - 6));
Show(Enumerable.Range(0, 3).Select(_ => selections++).Skip(1).Count(), selections, Enumerable.Repeat("a", 3).Skip(1));
Show(Once(7).OrderBy(i => i % 3).Last(), Once(7).OrderByDescending(i => i % 3).Last(), Once(3).Append(9).Last());
Show(Once(3).Union([5, 1]).Union([7, 5]), Once(9).Shuffle().Order(), Once(2).SelectMany((i, at) => new[] { i, at }));
Show(new[] { int.MaxValue, int.MaxValue }.Average(), new[] { 1f, 2f }.Average(), new[] { 1.50m, 2m }.Average());
Show(new long?[] { null }.Average(), Try(() => Once(0).Average()), Try(() => Once(99_999).Sum()), new[] { .1m }.Sum());
IEnumerable<int> rest = Once(50_003);
for (int i = 0; i < 50_000; i++)
    rest = rest.Skip(1);
Show(rest);

int disposals = 0;
IEnumerable<int> Guarded()
{
    try
    {
        yield return 1;
        yield return 2;
    }
    finally
    {
        disposals++;
    }
}

List<int> changing = [1, 2, 3];
Show(Guarded().Where(i => i > 0).Select(i => -i).First(), Guarded().Where(i => i > 1).ToArray(), disposals);
Show(Try(() => changing.Where(i => changing.Remove(i)).Select(i => i).Sum()), changing.Skip(9).Sum());
Show(new object[] { "a" }.Concat(new[] { "b" }).ToArray(), "abc".Skip(1).Reverse(), "abc".ElementAt(2), "abc".Last());
Show(changing.SelectMany(_ => changing).ToList(), new[] { 1, 2, 3 }.Skip(1).Take(5).Select(i => i * 2));
Show("a--b--".Split("--"), "a--b--c".Split("--", 2), "abcabc".LastIndexOf("bc", StringComparison.Ordinal));

HashSet<int> byList = [1, 2, 3], bySet = [1, 2, 3];
byList.SymmetricExceptWith(new List<int> { 2, 4, 4, 5 });
bySet.SymmetricExceptWith(new HashSet<int> { 2, 4, 5 });
SortedSet<int> sorted = [1, 2, 3, 4];
sorted.SymmetricExceptWith([4, 5, 5]);
Show(byList, bySet, sorted, bySet.SetEquals(byList), sorted.IsProperSupersetOf(sorted.GetViewBetween(2, 3)));
ImmutableHashSet<string> words = ["a", "A"];
Show(words.ToImmutableHashSet().Count, words.ToImmutableHashSet(StringComparer.OrdinalIgnoreCase).Count);
Show(words.ToImmutableSortedSet(StringComparer.Ordinal), words.IsSubsetOf(["A", "b", "a"]), words.SetEquals(words));

foreach (int distance in new[] { 0, 1, 31, 32, 33, 69, 200 })
{
    var bits = new BitArray(70) { [0] = true, [31] = true, [32] = true, [69] = true };
    Show(distance, Ones(new BitArray(bits).LeftShift(distance)), Ones(bits.RightShift(distance)));
}

Array untyped = new[] { 5, 3, 1, 3, 0 };
Array.Sort(untyped, 1, 3);
Array.Reverse(untyped, 3, 2);
Show(untyped, Array.IndexOf(untyped, 3, 3), Array.LastIndexOf(untyped, 3, 3), Array.IndexOf(untyped, 3L));

static IEnumerable<int> Ones(BitArray bits) => Enumerable.Range(0, bits.Length).Where(bits.Get);

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values.Select(Spell)));

static string Spell(object value) =>
    value is IEnumerable items and not string
        ? $"[{string.Join(", ", items.Cast<object>().Select(Spell))}]"
        : value?.ToString() ?? "null";

static object Try(Func<object> action)
{
    try
    {
        return action();
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}
