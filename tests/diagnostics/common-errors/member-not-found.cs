// Members are used by names that do not exist and a call lacks its parentheses.
using System;
using System.Collections.Generic;

class Sizes
{
    public int Measure(List<int> list, int[] array)
    {
        int size = list.Count + array.Length;
        size += list.Length; // error CS1061
        Console.WriteLine(size);
        Console.Writeline(size); // error CS0117
        list.Clear; // error CS0201
        return size;
    }
}
