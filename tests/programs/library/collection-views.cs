using System;
using System.Buffers;
using System.Buffers.Binary;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Frozen;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Collections.Specialized;
using System.Linq;

var ordered = new OrderedDictionary<string, int> { ["b"] = 2, ["c"] = 3 };
ordered.Insert(0, "a", 1);
ordered.Remove("b");
ordered.SetAt(1, "d", 4);
Show(
    ordered, ordered.IndexOf("d"), ordered.Values, Fails(() => ordered.SetAt(0, "d", 0)), Fails(() => ordered.GetAt(2)),
    ((IDictionary)ordered)["a"]);
var old = new OrderedDictionary { { "x", 1 }, { "y", 2 } };
Show(old[1], old["x"], old.Keys, Fails(() => old.AsReadOnly().Clear()));
var counts = new Dictionary<string, int>();
var bySpan = counts.GetAlternateLookup<ReadOnlySpan<char>>();
ReadOnlySpan<char> text = "to be,or not  to be";
foreach (Range word in text.SplitAny(' ', ','))
    bySpan[text[word]] = bySpan.TryGetValue(text[word], out int count) ? count + 1 : 1;

Show(
    counts, counts.ToFrozenDictionary().GetAlternateLookup<ReadOnlySpan<char>>()["be"],
    counts.TryGetAlternateLookup<int>(out _));
var ranges = new Range[3];
Show(
    text.Split(ranges, ' ', StringSplitOptions.RemoveEmptyEntries), ranges,
    "a ; ;b".AsSpan().Split(ranges, ";", StringSplitOptions.TrimEntries), ranges);
Show(
    text.Count("to"), text.LastIndexOfAnyExcept('b', 'e'),
    text.IndexOfAny(SearchValues.Create(["NOT", "or"], StringComparison.Ordinal)), text.ContainsAnyInRange('0', '9'));
int[] numbers = [0, 0, 1, 2, 0];
Show(
    numbers.AsMemory().Trim(0).ToArray(), numbers.AsSpan().CountAny(1, 2), numbers.AsSpan().IndexOf([1, 2]),
    BinaryPrimitives.ReadSingleBigEndian([63, 192, 0, 0]));
Show(
    new SortedList<int, int> { [1] = 2 } is IDictionary, new ConcurrentDictionary<int, int>() is IDictionary,
    ((IList)new Collection<int> { 4 }).IndexOf(4), ((IList)numbers.AsReadOnly()).IsReadOnly);
var watched = new ObservableCollection<string>();
((INotifyCollectionChanged)new ReadOnlyObservableCollection<string>(watched)).CollectionChanged += (_, change) =>
    Show(change.Action, change.NewItems, change.OldItems, change.NewStartingIndex, change.OldStartingIndex);
watched.Add("a");
watched.Add("b");
watched[0] = "c";
watched.Move(0, 1);
watched.Clear();
var head = new Block("GET /a\r");
var tail = head.Append("\nHost: b\r\n");
var sequence = new ReadOnlySequence<char>(head, 0, tail, tail.Memory.Length);
var reader = new SequenceReader<char>(sequence);
while (reader.TryReadTo(out ReadOnlySequence<char> line, "\r\n"))
    Show(line.ToString(), reader.Consumed, reader.End);

Show(
    sequence.Length, sequence.Slice(5, 6).IsSingleSegment, sequence.GetOffset(sequence.PositionOf(':').Value),
    Fails(() => sequence.Slice(99)));
using IMemoryOwner<byte> loan = MemoryPool<byte>.Shared.Rent(100);
Array shifted = Array.CreateInstance(typeof(int), [3], [5]);
Array.Copy(numbers, 2, shifted, 5, 3);
Array.Sort(shifted);
Show(
    loan.Memory.Length, shifted, Array.IndexOf(shifted, 2), Array.BinarySearch(shifted, 1),
    Fails(() => Array.Copy(numbers, 3, numbers, 0, 3)));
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

class Block : ReadOnlySequenceSegment<char>
{
    public Block(string text) => Memory = text.AsMemory();

    public Block Append(string text) => (Block)(Next = new Block(text) { RunningIndex = RunningIndex + Memory.Length });
}
