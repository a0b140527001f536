using System;
using System.Collections.Generic;
using System.Threading.Tasks;

class Awaits
{
    static void Nothing() { }
    static ref int Slot(int[] items) => ref items[0];

    static int Plain() => await Task.FromResult(1); // error CS4032

    static async Task Misplaced(object gate, List<int> list, IDisposable resource)
    {
        lock (gate) await Task.Yield(); // error CS1996
        try { } catch when (await Task.FromResult(true)) { } // error CS7094
        await Nothing(); // error CS4008
        await 1; // error CS1061
        await foreach (int n in list) { } // error CS8415
        await using (resource) { } // error CS8417
    }
}
