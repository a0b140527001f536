// Iterators return a list, take a ref parameter and use a plain return.
using System.Collections.Generic;

class Sequences
{
    public IEnumerable<int> One() { yield return 1; }

    public List<int> Two() { yield return 2; } // error CS1624

    public IEnumerable<int> Next(ref int seed) { yield return 3; } // error CS1623

    public IEnumerable<int> Maybe(bool empty)
    {
        if (empty) return new int[0]; // error CS1622
        yield return 4;
    }
}
