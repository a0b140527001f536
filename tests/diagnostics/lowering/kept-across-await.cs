using System;
using System.Threading.Tasks;

class KeptAcrossAwait
{
    static ref int Slot(int[] items) => ref items[0];
    static void Take(Span<int> span, int n) { }

    static async Task Reference(int[] items) => Slot(items) += await Task.FromResult(1); // error CS8178

    static async Task RefStruct(int[] items) => Take(items.AsSpan(), await Task.FromResult(1)); // error CS4007
}
