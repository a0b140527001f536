// C calls back into managed code that allocates, collects, throws and catches.
using System;
using System.Runtime.InteropServices;

unsafe class Program
{
    [DllImport("libc")]
    static extern void qsort(int* items, nuint count, nuint size, delegate* unmanaged<int*, int*, int> compare);

    [DllImport("libc", SetLastError = true)]
    static extern int close(int descriptor);

    [DllImport("no-such-library")]
    static extern void Missing();

    [UnmanagedCallersOnly]
    static int ByText(int* left, int* right)
    {
        try { throw new Exception(left->ToString()); }
        catch (Exception carrier)
        {
            GC.Collect();
            return string.CompareOrdinal(carrier.Message, right->ToString());
        }
    }

    static void Main()
    {
        int[] items = { 9, 100, 25, 3, 1 };
        fixed (int* first = items)
            qsort(first, (nuint)items.Length, sizeof(int), &ByText);
        Console.WriteLine(string.Join(" ", items));
        Console.WriteLine(close(-1) + " " + Marshal.GetLastPInvokeError());
        try { Missing(); }
        catch (DllNotFoundException) { Console.WriteLine("no library"); }
    }
}
