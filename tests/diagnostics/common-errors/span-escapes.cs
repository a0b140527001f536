// Stack memory and a scoped span escape their methods.
using System;

class Buffers
{
    public Span<int> FromHeap()
    {
        Span<int> items = new int[4];
        return items;
    }

    public Span<int> FromStack()
    {
        Span<int> items = stackalloc int[4];
        return items; // error CS8352
    }

    public Span<int> Passed(Span<int> items) => items.Slice(1);

    public Span<int> Scoped(scoped Span<int> items) => items; // error CS8352
}
