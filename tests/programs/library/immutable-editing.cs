using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;

ImmutableList<int> list = [5, 3, 8, 3, 1];
Show(
    list.IndexOf(3, 2), list.LastIndexOf(3), list.FindLastIndex(n => n > 4), list.Sort(1, 3, null), list.Reverse(0, 2));
Show(
    list.Sort().BinarySearch(4), list.Sort().BinarySearch(1, 3, 8, null), list.RemoveRange(1, 2),
    list.InsertRange(1, [7, 7]));
Show(
    list.Remove(9) == list, Fails(() => list.Replace(9, 1)), Fails(() => list.GetRange(4, 2)),
    Fails(() => ((IList)list).Add(1)));
var edits = list.ToBuilder();
edits.RemoveAll(n => n == 3);
edits.Insert(0, 9);
((IList)edits).Add(4);
Show(edits, list, edits.ToImmutable() == edits.ToImmutable());
ImmutableArray<string> names = ["b", "A", "c"];
Show(
    names.IndexOf("a", 0, StringComparer.OrdinalIgnoreCase), names.RemoveRange(["b", "z"]),
    names.InsertRange(1, "x", "y"), names.As<object>().Length);
Show(
    names.SetItem(2, "d"), Fails(() => names.SetItem(3, "")), names.Sort().BinarySearch("c"), names.AsSpan(1..).Length);
var map = ImmutableDictionary.Create<string, string>(StringComparer.OrdinalIgnoreCase, StringComparer.OrdinalIgnoreCase)
    .Add("Key", "value");
Show(
    map.Add("KEY", "VALUE") == map, Fails(() => map.Add("key", "other")), map.TryGetKey("key", out string actual),
    actual, map.Contains("key", "Value"));
var sorted = Enumerable.Range(0, 6).ToImmutableSortedDictionary(n => n * 7 % 5 + n, n => n * n);
IDictionary<int, int> builder = sorted.ToBuilder();
builder.Remove(0);
builder[2] = 1;
Show(
    sorted, builder.Keys, ((IImmutableDictionary<int, int>)sorted).RemoveRange([3, 4]),
    sorted.WithComparers(Comparer<int>.Create((a, b) => b - a)));
var colliding = Enumerable.Range(0, 40).ToImmutableHashSet(EqualityComparer<int>.Create((a, b) => a == b, n => n % 3));
Show(
    colliding.Except(Enumerable.Range(5, 32)).Order(), Enumerable.Range(0, 41).Count(colliding.Contains),
    colliding.IsProperSupersetOf([1, 1, 2]));
ImmutableSortedSet<int> set = [4, 2, 9];
Show(
    set.IndexOf(5), set.Reverse(), set.SymmetricExcept([2, 3, 3]), set.SetEquals([9, 4, 2, 2]), set.ToBuilder().Max,
    ((IList<int>)set)[1]);
IImmutableStack<int> stack = [1, 2, 3];
ImmutableQueue<int> queue = [1, 2];
Show(stack.Pop(out int top), top, ImmutableInterlocked.TryDequeue(ref queue, out int first), first, queue);
Show(
    ImmutableInterlocked.AddOrUpdate(ref map, "key", "new", (_, old) => old + "!"),
    ImmutableInterlocked.Update(ref names, all => all.Add("e")), names);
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
