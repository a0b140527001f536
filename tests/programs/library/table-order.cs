using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

var random = new Random(7);
foreach (int capacity in new[] { 0, 10, 50 })
{
    var table = new Hashtable(capacity);
    for (int step = 1; step <= 120; step++)
    {
        table[random.Next(-40, 200)] = step;
        table.Remove(random.Next(-40, 200));
        if (step is 3 or 12 or 120)
            Console.WriteLine(Keys(table));
    }

    Console.WriteLine(Keys(new Hashtable(table)) == Keys(table));
}

var churned = new Hashtable();
for (int i = 0; i < 5000; i++)
{
    churned.Add(i * 7919, i);
    churned.Remove((i - 300) * 7919);
}

Console.WriteLine($"{churned.Count} {churned.Values.Cast<int>().Sum()} {churned[4999 * 7919]} {churned.Contains(0)}");
var letters = new Hashtable { ['a'] = 1, ['b'] = null, ['c'] = 3 };
Console.WriteLine($"{Keys(letters)} {letters.ContainsValue(null)} {Keys((Hashtable)letters.Clone())}");
Fails(() => letters.Add('a', 2));
Fails(() => letters.Remove(null));
Fails(() => letters.Keys.CopyTo(new char[2], 0));
Fails(() => _ = letters.GetEnumerator().Key);
Fails(() =>
{
    foreach (object key in letters.Keys)
        letters[key] = 0;
});
Console.WriteLine(Keys(new Exception { Data = { [1] = 0, [2] = 0, ["z"] = 0 } }.Data));
Console.WriteLine(string.Join(' ', Enumerable.Range(1, 239).Select(n => new HashSet<int>(n).Capacity).Distinct()));

static string Keys(IDictionary table) => string.Join(' ', table.Keys.Cast<object>());

static void Fails(Action action)
{
    try
    {
        action();
    }
    catch (Exception error)
    {
        Console.WriteLine(error.GetType().Name);
    }
}
