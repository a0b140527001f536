// Variables, labels, functions, fields and events that nothing uses.
using System;
using System.Runtime.InteropServices;

public class Unused
{
    int never; // warning CS0169
    int written = 1; // warning CS0414
    object computed = new object();
    static string read; // warning CS0649
    internal int shared; // warning CS0649
    readonly int assignedLater;
    int[] elements; // warning CS0649
    Pair pair; // warning CS0414
    int passed;
    public event Action Silent; // warning CS0067
    public int Automatic { get; }

    struct Pair { public int A; public int B; } // warning CS0649
    [StructLayout(LayoutKind.Sequential)] struct Padded { int padding; event Action Spare; }

    public Unused(int n) { assignedLater = n; }

    public string Locals(int n)
    {
        int declared; // warning CS0168
        int constant = 1; // warning CS0219
        int copy = n;
        string text = "a"; // warning CS0219
        object boxed = 1;
        object nothing = null; // warning CS0219
        int? optional = 1; // warning CS0219
        var empty = new Pair(); // warning CS0219
        const int Limit = 1; // warning CS0219
        int named = 0;
        int.TryParse(nameof(named), out passed);
        int.TryParse("", out var ignored);
        try { } catch (Exception e) { } // warning CS0168
        foreach (var item in elements) { }
        pair.A = 1;
    label: // warning CS0164
        void Function() { } // warning CS8321
        return read;
    }
}

public class Deconstructed
{
    string first = null;
    int second = 1;

    public void Reset() => (first, second) = (null, 2);
}
