// Every clause of a query, through transparent identifiers, continuations and a pattern that is not LINQ's.
using System;
using System.Collections;
using System.Linq;

class Maybe<T>
{
    public T Value;
    public Maybe<R> Select<R>(Func<T, R> map) => new Maybe<R> { Value = map(Value) };
    public Maybe<R> SelectMany<U, R>(Func<T, Maybe<U>> next, Func<T, U, R> join) => Select(t => join(t, next(t).Value));
}

class Program
{
    static void Show<T>(System.Collections.Generic.IEnumerable<T> items) => Console.WriteLine(string.Join("; ", items));

    static void Main()
    {
        string[] words = { "pear", "fig", "apple", "kiwi", "plum" };
        ArrayList lengths = new ArrayList { 3, 4, 6 };
        Show(from int length in lengths
             join word in words on length equals word.Length into matches
             from word in matches.DefaultIfEmpty("none")
             let initial = word[0]
             where initial != 'f'
             orderby initial descending, word
             select new { length, word, Count = matches.Count() });
        Show(from word in words
             from letter in word
             join other in words on letter equals other[0]
             group word + ">" + other by letter into links
             orderby links.Key
             select links.Key + ":" + string.Join(",", from link in links where link.Length > links.Count() select link) into line
             select line.ToUpperInvariant());
        Show(from word in words select word);
        Show(from word in words where int.TryParse(word.Length + "", out var n) && n > 4 select word is string text ? text : "");
        Console.WriteLine((from a in new Maybe<int> { Value = 2 } from b in new Maybe<string> { Value = "x" } let c = b + a select c + a).Value);
    }
}
