// What a state machine lets go of, what it refuses, and how it is found from its method.
using System;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;

var scoped = Scoped().GetEnumerator();
while (scoped.MoveNext())
{
    var fields = scoped.GetType().GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
    Console.WriteLine(Array.Exists(fields, field => field.GetValue(scoped) is Version));
}

var gate = new TaskCompletionSource();
var steps = Gated(gate.Task).GetAsyncEnumerator();
var step = steps.MoveNextAsync();
try { await steps.DisposeAsync(); } catch (NotSupportedException) { Console.WriteLine("busy"); }
gate.SetResult();
Console.WriteLine($"{await step} {steps.Current}");
Console.WriteLine($"{await steps.MoveNextAsync()} {steps.Current ?? "null"}");
await steps.DisposeAsync();

foreach (var method in typeof(Source).GetMethods(BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.DeclaredOnly))
    Console.WriteLine(method.GetCustomAttribute<StateMachineAttribute>().StateMachineType.DeclaringType);

static IEnumerable<int> Scoped()
{
    {
        var version = new Version(1, 2);
        yield return 1;
        yield return version.Minor;
    }
    yield return 3;
}

static async IAsyncEnumerable<string> Gated(Task gate)
{
    await gate;
    yield return "element";
}

interface ISource<TKey, TValue> { Task Load(); }

class Source : ISource<int, string[]>
{
    async Task ISource<int, string[]>.Load() => await Task.Yield();
}
