// Each value is the key of an entry that was added before it, so one pass over the handles finds only one link.
using System;
using System.Runtime.CompilerServices;

var table = new ConditionalWeakTable<object, object>();
object head = new();
for (int i = 0; i < 300; i++)
{
    object key = new();
    table.Add(key, head);
    head = key;
}
GC.Collect();
int links = 0;
for (object link = head; table.TryGetValue(link, out link);)
    links++;
Console.WriteLine(links);
