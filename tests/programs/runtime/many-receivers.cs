// One call site and one cast see more types than the runtime's caches hold.
using System;

interface IDepth { int Depth(); string Tag<T>(T value); }
interface IOther<T> { }

class Nest<T> : IDepth, IOther<T>
{
    public int Level;
    public int Depth() => Level;
    public string Tag<U>(U value) => "c" + value;
}

struct Cell<T> : IDepth
{
    public int Level;
    public int Depth() => -Level;
    public string Tag<U>(U value) => "s" + value;
}

class A0 { } class A1 : A0 { } class A2 : A1 { } class A3 : A2 { } class A4 : A3 { }
class A5 : A4 { } class A6 : A5 { } class A7 : A6 { } class A8 : A7 { } class A9 : A8 { }

class Program
{
    static void Fill<T>(IDepth[] all, int level)
    {
        if (level == all.Length / 2)
            return;
        all[2 * level] = new Nest<T> { Level = level * 3 };
        all[2 * level + 1] = new Cell<T> { Level = level };
        Fill<Nest<T>>(all, level + 1);
    }

    static int Matches<T>(object value, int level) =>
        level == 20 ? -1 : value is IOther<T> ? level : Matches<Nest<T>>(value, level + 1);

    static void Main()
    {
        var all = new IDepth[40];
        Fill<int>(all, 0);
        for (int round = 0; round < 2; round++)
        {
            int sum = 0, found = 0;
            string tags = "";
            foreach (IDepth each in all)
            {
                sum = sum * 3 + each.Depth();
                found += Matches<int>(each, 0);
                tags += each.Tag(round);
            }
            Console.WriteLine(sum + " " + found + " " + tags);
        }
        foreach (object deep in new object[] { new A6(), new A7(), new A8(), new A9() })
            Console.WriteLine((deep is A6) + " " + (deep is A7) + " " + (deep is A8) + " " + (deep is A9));
    }
}
