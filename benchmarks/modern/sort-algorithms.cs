// Stresses sorting: generic merge sort and quicksort written by hand, a priority queue, and the library's sorts.
// large: 50
using System;
using System.Collections.Generic;
using System.Linq;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 1;
var random = new Random(17);
long checksum = 0;
for (int round = 0; round < rounds; round++)
{
    var runs = new Run[20_000];
    for (int i = 0; i < runs.Length; i++)
        runs[i] = new(i, random.NextDouble() * 100, random.Next(18, 80));

    Run[] byTime = [.. runs];
    MergeSort<Run>(byTime, new Run[runs.Length], Comparer<Run>.Create((a, b) => a.Seconds.CompareTo(b.Seconds)));
    Mix(byTime[round].Id);

    int[] keys = Array.ConvertAll(runs, run => (int)(run.Seconds * 10_000));
    QuickSort(keys, 0, keys.Length - 1);
    Mix(keys[round]);

    Array.Sort(runs, (a, b) => (a.Age, a.Id).CompareTo((b.Age, b.Id)));
    Mix(runs[round].Id);

    var queue = new PriorityQueue<int, double>();
    foreach (var run in runs)
        queue.Enqueue(run.Id, run.Seconds);
    while (queue.TryDequeue(out int id, out _))
        Mix(id);

    var names = runs.Take(5000).Select(run => $"runner{run.Id * 7919 % 10_007}").ToList();
    names.Sort(StringComparer.Ordinal);
    Mix(names[round][^1] + new SortedSet<int>(keys[..5000]).Count);
}
Console.WriteLine(checksum);

void Mix(long value) => checksum = (checksum * 131 + value) % 1_000_000_007;

static void MergeSort<T>(Span<T> items, Span<T> spare, IComparer<T> comparer)
{
    if (items.Length < 2)
        return;
    int middle = items.Length / 2;
    MergeSort(items[..middle], spare, comparer);
    MergeSort(items[middle..], spare, comparer);
    int left = 0, right = middle, count = 0;
    while (left < middle && right < items.Length)
        spare[count++] = comparer.Compare(items[left], items[right]) <= 0 ? items[left++] : items[right++];
    while (left < middle)
        spare[count++] = items[left++];
    spare[..count].CopyTo(items);
}

static void QuickSort<T>(T[] items, int low, int high) where T : IComparable<T>
{
    if (low >= high)
        return;
    T pivot = items[high];
    int smaller = low;
    for (int i = low; i < high; i++)
    {
        if (items[i].CompareTo(pivot) < 0)
        {
            (items[i], items[smaller]) = (items[smaller], items[i]);
            smaller++;
        }
    }
    (items[smaller], items[high]) = (items[high], items[smaller]);
    QuickSort(items, low, smaller - 1);
    QuickSort(items, smaller + 1, high);
}

readonly record struct Run(int Id, double Seconds, int Age);
