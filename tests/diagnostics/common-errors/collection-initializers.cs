// Collection syntax has no target type or targets a type that is no collection, and a grid gets one index.
using System.Collections.Generic;

class Bag { }

class Collections
{
    public void Run(int[,] grid)
    {
        List<int> typed = [1, 2, 3];
        var untyped = [1, 2, 3]; // error CS9176
        var list = new List<int> { 1, 2 };
        var bag = new Bag { 1 }; // error CS1922
        grid[0, 0] = 1;
        grid[0] = 1; // error CS0022
    }
}
