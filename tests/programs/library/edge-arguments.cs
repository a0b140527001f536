using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Diagnostics.Tracing;
using System.IO;
using System.Linq;

var none = new List<int>();
Show(none.FindLastIndex(none.Count - 1, _ => true), none.LastIndexOf(1, -1), Array.FindLastIndex<int>([], -1, _ => true));
Show(Try(() => none.FindLastIndex(0, _ => true)), Try(() => Convert.ChangeType(3, typeof(int?))));
Show(Try(() => Array.BinarySearch([new object()], new object())), Try(() => new SortedList { [1] = 1, ["a"] = 2 }));
Show(Try(() => new MemoryStream().Read(new byte[1], 1, 1)), Try(() => new StringReader("").ReadBlock([], 0, -1)));
Show(Try(() => Copy(new object[1], new int[1])), Copy(new[] { "a" }, new object[1]), Copy(new object[1], new int?[1]));

using (Activity outer = new Activity("outer").Start())
{
    Activity inner = new Activity("inner").Start();
    Show(inner.TraceId == outer.TraceId, inner.ParentSpanId == outer.SpanId, inner.Id.Length, outer.Parent);
    inner.Stop();
    Show(Activity.Current.OperationName, inner.IsStopped);
}

Show(Activity.Current, default(ActivitySpanId), Try(() => ActivityTraceId.CreateFromString("12")));
Show(new Events().Name, new Events().IsEnabled(EventLevel.Error, EventKeywords.All));

static Array Copy(Array source, Array destination)
{
    source.CopyTo(destination, 0);
    return destination;
}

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

[EventSource(Name = "Sample")]
sealed class Events : EventSource;
