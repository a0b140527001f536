// `First` on an ordering finds what sorting would put first, and evaluates each key once.
using System;
using System.Linq;

string[] words = ["pear", "Fig", "plum", "fig", "apple"];
int calls = 0;
Console.WriteLine(words.OrderBy(word => { calls++; return word.Length; }).First() + " " + calls);
Console.WriteLine(words.OrderByDescending(word => word[0]).First());
Console.WriteLine(words.Order(StringComparer.OrdinalIgnoreCase).Skip(1).First());
Console.WriteLine(words.OrderDescending(StringComparer.Ordinal).First());
Console.WriteLine(words.OrderBy(word => word.Length).ThenBy(word => word, StringComparer.Ordinal).First());
Console.WriteLine(words.Take(0).Order().FirstOrDefault("none"));
