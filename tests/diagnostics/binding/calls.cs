using System;
using System.Collections.Generic;
using System.Linq;

class Calls
{
    static void Two(int a, string b) { }
    static void Either(int a, double b) { }
    static void Either(double a, int b) { }
    static void ByRef(ref int a) { }
    static T Make<T>() => default;
    static void Value<T>(T value) where T : struct { }
    static void Run(Func<int, int> f) { }
    void Instance() { }

    static void M(int n, List<int> list, Action action)
    {
        Two(1); // error CS7036
        Two(1, "b", 3); // error CS1501
        Two("a", 1); // error CS1503, error CS1503
        Two(1, c: "b"); // error CS1739
        Two(1, a: 2); // error CS1744
        Two(b: "b", 1); // error CS8323
        Two(ref n, "b"); // error CS1615
        Either(1, 1); // error CS0121
        ByRef(n); // error CS1620
        ByRef(ref list.Capacity); // error CS0206
        ByRef(ref 1); // error CS1510
        Make(); // error CS0411
        Make<int, int>(); // error CS0305
        Two<int>(1, "b"); // error CS0308
        Value("s"); // error CS0453
        Instance(); // error CS0120
        n(); // error CS0149
        action(1); // error CS1593
        list.Count();
        list.Nothing(); // error CS1061
        list.Where(x => x.Nothing); // error CS1061
        list.Where(x => x); // error CS0029, error CS1662
        list.Select(); // error CS1501
        list.Add("s"); // error CS1503
        list.Length.ToString(); // error CS1061
        n.Sum(); // error CS1929
        n.Where(x => true); // error CS0411
        Run((a, b) => a); // error CS1593
        Run(x => { }); // error CS1643
        Run((string s) => 1); // error CS1661, error CS1678
        Run(x => missing); // error CS0103
        Run(Two); // error CS1503
        Console.WriteLine(missing, 1); // error CS0103
        Console.WriteLine(Two(1, "b")); // error CS1503
        Console.Writeline("s"); // error CS0117
        Math.Max(1, "s"); // error CS1503
        string.Join(1, 2); // error CS1503
        list.Sort((a, b) => a > b); // error CS0029, error CS1662
        list.ForEach(x => x + 1); // error CS0201
        list.OrderBy(x => x.ToString).ToList(); // error CS0411
    }
}
