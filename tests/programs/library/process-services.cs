using System;
using System.Buffers;
using System.Collections;
using System.Diagnostics;
using System.IO;
using System.IO.Pipelines;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Threading.Tasks;

AppDomain.CurrentDomain.AssemblyResolve +=
    (_, wanted) => wanted.Name.StartsWith("Alias") ? typeof(Program).Assembly : null;
Show(Assembly.Load("Alias") == typeof(Program).Assembly, Fails(() => Assembly.Load("Absent")));

Show(
    Fails(GC.EndNoGCRegion), GC.TryStartNoGCRegion(1 << 20),
    Fails(GC.EndNoGCRegion));
GC.Collect();
GCMemoryInfo memory = GC.GetGCMemoryInfo();
Show(memory.HeapSizeBytes > 0, memory.TotalAvailableMemoryBytes > memory.HeapSizeBytes);

string unobserved = null;
TaskScheduler.UnobservedTaskException += (_, failure) => unobserved = failure.Exception.InnerException.Message;
Enumerable.Range(0, 100).ToList().ForEach(_ => Task.FromException(new TimeoutException("lost")));
GC.Collect();
GC.WaitForPendingFinalizers();
Show(unobserved);

var stream = new MemoryStream();
PipeWriter writer = PipeWriter.Create(stream, new(leaveOpen: true));
await writer.WriteAsync("one two"u8.ToArray());
await writer.CompleteAsync();
stream.Position = 0;
PipeReader reader = PipeReader.Create(stream);
reader.AdvanceTo((await reader.ReadAsync()).Buffer.GetPosition(4));
Show(Encoding.UTF8.GetString((await reader.ReadAsync()).Buffer.ToArray()));

var listener = new TextWriterTraceListener(Console.Out) { IndentLevel = 1 };
listener.WriteLine("traced", "category");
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
