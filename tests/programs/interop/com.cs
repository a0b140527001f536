// COM's binary interface, both ways. .NET has this only on Windows, so the output is what COM's rules require.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

[ComImport, Guid("00000001-0000-0000-0000-000000000000"), InterfaceType(ComInterfaceType.InterfaceIsIUnknown)]
interface ICounter
{
    int Add(int amount);
    int Value { get; }
    [PreserveSig] int Probe(int code);
    int Measure(string text, bool flag);
    void Absorb(ICounter other);
    ICounter Self();
}

[ComImport, Guid("00000002-0000-0000-0000-000000000000"), InterfaceType(ComInterfaceType.InterfaceIsIUnknown)]
interface IResettable { void Reset(); }

[ComImport, Guid("00000003-0000-0000-0000-000000000000"), InterfaceType(ComInterfaceType.InterfaceIsIUnknown)]
interface IAbsent { }

class Managed : ICounter, IResettable
{
    public int Value { get; set; } = 100;
    public int Add(int amount) => amount < 0 ? throw new InvalidOperationException() : Value += amount;
    public int Probe(int code) => code + Value;
    public int Measure(string text, bool flag) => flag ? text.Length : 0;
    public void Absorb(ICounter other) => Value += other.Value;
    public ICounter Self() => this;
    void IResettable.Reset() => Value = 0;
}

static class Program
{
    [DllImport("native")] static extern ICounter create();
    [DllImport("native", EntryPoint = "create")] static extern nint CreateRaw();
    [DllImport("native")] static extern int living();
    [DllImport("native")] static extern void keep(ICounter other);
    [DllImport("native")] static extern int addToKept(int amount);
    [DllImport("native")] static extern int exercise();
    [DllImport("native")] static extern uint letGo();

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static object Try(Func<object> function)
    {
        try { return function(); } catch (Exception e) { return $"{e.GetType().Name} {e.HResult:x}"; }
    }

    static bool Is<T>(object value) => value is T;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Abandon() { for (int i = 0; i < 100; i++) create().Add(1); }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void GiveAway() => keep(new Managed());

    static void Main()
    {
        ICounter counter = create();
        Show(counter.Add(2), counter.Add(3), counter.Value, counter.Probe(-5), counter.Measure("a\0b", true));
        Show(Try(() => counter.Add(-1)), Try(() => (IAbsent)counter), Is<IAbsent>(counter), Is<IResettable>(counter), Is<IDisposable>(counter));
        counter.Absorb(new Managed());
        Func<int, int> add = counter.Add;
        Show(add(1), counter.Self() == counter, Marshal.IsComObject(counter), Marshal.IsComObject(new Managed()));
        ((IResettable)counter).Reset();
        long total = 0;
        for (int i = 0; i < 20000; i++)
            total += new[] { counter }[0].Add(1);
        Show(total, Marshal.ReleaseComObject(counter), living(), Marshal.ReleaseComObject(counter), living(), Try(() => counter.Value));

        nint raw = CreateRaw();
        object wrapper = Marshal.GetObjectForIUnknown(raw);
        nint second = Marshal.GetComInterfaceForObject(wrapper, typeof(IResettable));
        Show(second != raw, Marshal.GetObjectForIUnknown(second) == wrapper, Marshal.GetUniqueObjectForIUnknown(raw) is var other && other != wrapper);
        Show(Marshal.FinalReleaseComObject(wrapper), Marshal.FinalReleaseComObject(other), Marshal.Release(second), Marshal.Release(raw), living());

        Abandon();
        GiveAway();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Show(living() < 10, addToKept(5), $"{addToKept(-1):x}", exercise(), letGo());
        var managed = new Managed();
        nint unknown = Marshal.GetIUnknownForObject(managed);
        Show(Marshal.GetObjectForIUnknown(unknown) == managed, Marshal.GetIUnknownForObject(managed) == unknown, Marshal.Release(unknown));
    }
}
