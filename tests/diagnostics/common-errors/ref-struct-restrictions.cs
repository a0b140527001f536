// A span is used as an array element, as a type argument and inside a lambda.
using System;
using System.Collections.Generic;

class Slices
{
    public object Blocks() => new Memory<int>[4];

    public object Rows() => new Span<int>[4]; // error CS0611

    public object Many() => new List<Span<int>>(); // error CS9244

    public Func<int> Later(int[] items)
    {
        Span<int> view = items;
        int length = view.Length;
        return () => length + view[0]; // error CS8175
    }
}
