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

// An operand that is used in place is needed until the operands after it have been evaluated.
public class InPlace
{
    public struct Pair { public int First; }

    static void Take(ref int variable, int value) { }

    public static async Task Stored(int[] numbers, Task<int> task) { ref int first = ref numbers[0]; first = await task; } // error CS9217
    public static async Task Added(int[] numbers, Task<int> task) { ref int first = ref numbers[0]; first += await task; } // error CS9217
    public static async Task Passed(int[] numbers, Task<int> task) { ref int first = ref numbers[0]; Take(ref first, await task); } // error CS9217
    // Roslyn accepts this one, and the reference is then null.
    public static async Task Part(Pair[] pairs, Task task) { ref Pair pair = ref pairs[0]; await task; pair.First = 1; } // error CS9217
    public static async Task Receiver(int[] numbers, Task<int> task) { System.Span<int> span = numbers; span.Slice(await task); } // error CS4007
    public static async Task Copied(int[] numbers, Task<int> task) { System.Span<int> span = numbers; span.Length.CompareTo(await task); }
}
