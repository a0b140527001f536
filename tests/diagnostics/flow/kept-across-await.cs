using System;
using System.Threading.Tasks;

class KeptAcrossAwait
{
    static ref int Slot(int[] items) => ref items[0];
    static void Take(Span<int> span, int n) { }

    static async Task Reference(int[] items) => Slot(items) += await Task.FromResult(1); // error CS8178

    static async Task RefStruct(int[] items) => Take(items.AsSpan(), await Task.FromResult(1)); // error CS4007

    static async Task Local(int[] items)
    {
        Span<int> span = items;
        await Task.Yield();
        span[0] = 1; // error CS4007
    }

    static async Task RefLocal(int[] items)
    {
        ref int first = ref items[0];
        await Task.Yield();
        first = 1; // error CS9217
    }

    static async Task Harmless(int[] items)
    {
        Span<int> span = items;
        span[0] = 1;
        await Task.Yield();
        span = items;
        span[0] = 2;
    }
}
