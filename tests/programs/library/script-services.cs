using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Net;
using System.Text.Json;
using System.Text.Json.Serialization.Metadata;
using System.Threading.Channels;
using System.Threading.Tasks;
using System.Web;

int[] numbers = [.. Enumerable.Range(-700, 2000).Select(n => n * 37 % 1001)];
Show(() => (numbers.Sum(), numbers.Min(), numbers.ToList().Max(), numbers.Select(n => (long)n << 33).ToArray().Min()));
Show(() => Enumerable.Repeat(1 << 21, 1023).ToArray().Sum());
Show(() => Enumerable.Repeat(1 << 21, 1024).ToArray().Sum());
Show(() => Enumerable.Repeat(-1 << 21, 1024).ToList().Sum());
Show(() => Enumerable.Repeat(-1 << 22, 1024).ToList().Sum());
Show(() => new[] { long.MaxValue, 1 }.Sum());
Show(() => new List<long>().Max());

Show(() => WebUtility.HtmlDecode("&lt;a&gt; &amp;amp; &eacute;&Omega;&euro;&apos; &#65;&#x1F600; &#xD800; &no; & &;"));
Show(() => HttpUtility.UrlEncode("a b/é~") + HttpUtility.HtmlEncode(1.5));
var query = HttpUtility.ParseQueryString("?a=1&b=x+y%21&A=2&flag&=e");
query["c d"] = "&";
Show(() => $"{query["a"]} {query["b"]} {query[null]} {query}");

var channel = Channel.CreateUnboundedPrioritized<int>(new() { Comparer = Comparer<int>.Create((x, y) => y - x) });
foreach (int item in new[] { 2, 9, 4 })
    channel.Writer.TryWrite(item);

channel.Writer.Complete();
Console.WriteLine(string.Join(' ', await channel.Reader.ReadAllAsync().ToListAsync()));

var reflecting = new JsonSerializerOptions { TypeInfoResolver = new DefaultJsonTypeInfoResolver() };
var choosy = new JsonSerializerOptions { TypeInfoResolver = new OnlyIntegers() };
Show(() => JsonSerializer.Serialize(new { A = 1 }, reflecting) + JsonSerializer.Serialize(2, choosy));
Show(() => JsonSerializer.Serialize("text", choosy));

Show(() => JsonSerializer.Serialize(new { A = new Memory<int>([1, 2]), B = new ReadOnlyMemory<byte>([1, 2]) }));
Show(() => JsonSerializer.Deserialize<ReadOnlyMemory<float>[]>("[[1.5],null]").Sum(memory => memory.Length));
var stream = new System.IO.MemoryStream();
await JsonSerializer.SerializeAsync(stream, new { Items = AsyncEnumerable.Range(1, 3) });
Show(() => System.Text.Encoding.UTF8.GetString(stream.ToArray()));

Show(() => string.Join(' ', typeof(Plain).GetMethods().Select(method => method.Name)));
Show(() => typeof(List<int>).GetInterfaces().Length);
Show(() =>
{
    numbers.ToList().Sort((x, y) => -1);
    return "sorted";
});
var sorted = new SortedDictionary<int, int> { [1] = 1, [2] = 2 };
Show(() => sorted.Keys.Sum(key => sorted[key]++));

Task<int>[] tasks = [Task.FromResult(1), Task.FromResult(2)];
Show(() => Task.Factory.ContinueWhenAll(tasks, all => all[1].Result, TaskContinuationOptions.LongRunning).Result);
Show(() => Task.Factory.ContinueWhenAny(tasks, first => first.Result, TaskContinuationOptions.OnlyOnFaulted));
Show(() => new TaskFactory(new System.Threading.CancellationToken(true)).ContinueWhenAny(tasks, t => t.Result).Result);

var process = Process.GetCurrentProcess();
long before = process.WorkingSet64;
var ballast = new byte[20 << 20];
Array.Fill(ballast, (byte)1);
Show(() => process.WorkingSet64 == before);
process.Refresh();
Show(() => process.WorkingSet64 > before + ballast.Length / 2);

static void Show(Func<object> compute)
{
    try
    {
        Console.WriteLine(compute());
    }
    catch (Exception error)
    {
        Console.WriteLine(error.GetType().Name);
    }
}

class Plain;

class OnlyIntegers : DefaultJsonTypeInfoResolver
{
    public override JsonTypeInfo GetTypeInfo(Type type, JsonSerializerOptions options) =>
        type == typeof(int) ? base.GetTypeInfo(type, options) : null;
}
