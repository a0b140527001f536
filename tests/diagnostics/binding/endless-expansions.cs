using System.Collections;
using System.Collections.Generic;

delegate Odd Odd();
delegate Even Even();

class Bag : IEnumerable<int>
{
    public Bag(params Bag others) { }
    public void Add(int item) { }
    public IEnumerator<int> GetEnumerator() => null;
    IEnumerator IEnumerable.GetEnumerator() => null;
}

class Program
{
    static void Run(Odd step) { }
    static void Run(Even step) { }

    static void Test()
    {
        Run(() => null); // error CS0121
        Bag bag = [1]; // error CS9223
    }
}
