using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

var pairs = Enumerable.Range(0, 200).Select(i => (Key: i * 7 % 5, Index: i)).ToList();
Show(pairs.OrderBy(pair => pair.Key).Take(4), pairs.OrderByDescending(pair => pair.Key).Take(3));
Show(pairs.OrderBy(pair => pair.Key).First(), pairs.OrderBy(pair => pair.Key).Last());
Show(pairs.OrderBy(pair => pair.Key).ThenByDescending(pair => pair.Index).Skip(38).Take(4));
Show(pairs.Take(0).Order().FirstOrDefault(), Fails(() => pairs.Take(0).Order().First()), pairs.Order().Take(0));
IEnumerable<int> chain = [];
for (int i = 0; i < 50_000; i++)
    chain = i % 2 == 0 ? chain.Append(i) : chain.Prepend(i);

Show(chain.Count(), chain.First(), chain.Last(), chain.Concat([1, 2]).Skip(49_999));
var set = new HashSet<string>(StringComparer.OrdinalIgnoreCase) { "a", "b", "c" };
set.Remove("a");
Show(new HashSet<string>(set, set.Comparer) { "B", "d" }, new HashSet<string>(set) { "B" }, set);
var map = new Dictionary<int, string> { [1] = "a", [2] = "b", [3] = "c" };
map.Remove(2);
Show(new Dictionary<int, string>(map) { [4] = "d" }, map);
Show(Fails(() => new[] { int.MaxValue, 1 }.Sum()), new List<int> { 3, 1, 2 }.Max());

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
