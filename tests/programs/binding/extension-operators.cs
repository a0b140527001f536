// Operators of extension blocks apply only where the type has none of its own.
using System;
using System.Collections.Generic;

var list = new List<int>();
var same = list;
list += 1;
Console.WriteLine(ReferenceEquals(list += 2, same) + " " + string.Join(",", same));
list++;
--list;
Console.WriteLine(list.Count);

var counters = new Counter[1];
counters[0] += 5;
counters[0]++;
Console.WriteLine((++counters[0]).Value);
checked { counters[0] += 1; }
counters[0] -= 2;
Console.WriteLine(counters[0].Value);

var text = "a";
text += 1;
text *= 3;
Console.WriteLine(text);

var yes = new Counter { Value = 1 };
Console.WriteLine((default(Counter) && yes).Value + " " + (yes && yes).Value + " " + (yes ? "true" : "false"));

struct Counter
{
    public int Value;
    public static Counter operator -(Counter counter, int amount) => new() { Value = counter.Value - amount };
}

static class Operators
{
    extension<T>(List<T> list)
    {
        public void operator +=(T item) => list.Add(item);
        public void operator ++() => list.Add(default);
        public void operator --() => list.RemoveAt(0);
    }

    extension(ref Counter counter)
    {
        public void operator +=(int amount) => counter.Value += amount;
        public void operator checked +=(int amount) => counter.Value += 100 * amount;
        public void operator -=(int amount) => throw new InvalidOperationException();
        public void operator ++() => counter.Value++;
    }

    extension(Counter)
    {
        public static Counter operator &(Counter left, Counter right) => new() { Value = left.Value + right.Value };
        public static bool operator true(Counter counter) => counter.Value != 0;
        public static bool operator false(Counter counter) => counter.Value == 0;
    }

    extension(string text)
    {
        public void operator +=(int number) => throw new InvalidOperationException();
        public static string operator *(string part, int count) => string.Concat(System.Linq.Enumerable.Repeat(part, count));
    }
}
