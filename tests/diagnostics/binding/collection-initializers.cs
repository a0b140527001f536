using System.Collections;
using System.Collections.Generic;

class Slots : IEnumerable
{
    public void Add(ref int slot) { }
    public IEnumerator GetEnumerator() => null;

    static object ByReference() => new Slots { 1 }; // error CS1954
    static object WrongElement() => new List<int> { missing }; // error CS0103
}
