using System;
using System.Collections;
using System.Globalization;
using System.Linq;
using System.Threading.Tasks;
using System.Xml.Linq;

var list = new ArrayList { 5, 4, 3, 2, 1 };
ArrayList range = list.GetRange(1, 3);
range.Sort();
range.Add(9);
range.Remove(3);
Show(list, range, range.IndexOf(9), Fails(() => range.RemoveAt(3)), Fails(() => list.GetRange(4, 2)));
ArrayList frozen = ArrayList.ReadOnly(list), sized = ArrayList.FixedSize(list);
sized.Reverse();
Show(frozen, Fails(frozen.Sort), Fails(() => frozen[0] = 1), Fails(sized.Clear), Fails(() => sized.Add(0)));
int[] array = [3, 1, 2];
ArrayList.Adapter(array).Sort();
Show(array, Fails(() => ArrayList.Adapter(null)));

ArrayList shared = ArrayList.Synchronized(new ArrayList());
var (table, sorted) = (Hashtable.Synchronized(new()), SortedList.Synchronized(new()));
var (queue, stack) = (Queue.Synchronized(new()), Stack.Synchronized(new()));
Parallel.For(0, 1000, i =>
{
    table[i] = sorted[i] = shared.Add(i);
    queue.Enqueue(i);
    stack.Push(i);
});
Show(shared.Count, table.Count, sorted.GetKey(999), queue.Count, stack.ToArray().Length, table.Contains(7));

IDictionary ages = new Ages();
ages["a"] = 1;
Show(Fails(() => ages["a"] = -1), Fails(() => ages["b"] = -1), ages["a"], ages.Count);

var streaming = new XStreamingElement("all", array.Select(number => new XStreamingElement("n", number)));
array[0] = 7;
Show(streaming.ToString(SaveOptions.DisableFormatting), new XElement("outer", streaming).Value);
CultureInfo mixed = CultureInfo.GetCultureInfo("de-DE", "en-US");
Show(1.5.ToString(mixed), mixed.CompareInfo.Name);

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

class Ages : DictionaryBase
{
    protected override void OnSetComplete(object key, object oldValue, object newValue) =>
        ArgumentOutOfRangeException.ThrowIfNegative((int)newValue);
}
