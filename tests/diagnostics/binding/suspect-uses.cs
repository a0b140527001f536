using System;
using System.Threading;

class Gauge
{
    public int Level { [Obsolete] get => 0; set { } }
    public int Limit { get => 0; [Obsolete("read only now")] set { } }

    static void Accessors(Gauge gauge)
    {
        gauge.Level = gauge.Limit;
        Console.WriteLine(gauge.Level); // warning CS0612
        gauge.Limit = 1; // warning CS0618
    }

    static (int Width, int Height) Names(bool isSwapped)
    {
        if (isSwapped)
            return (Height: 1, 2); // warning CS8123
        return (Width: 1, Height: 2);
    }

    static object Locks(Lock first, Lock second) =>
        first == second || first == null
            ? new object()
            : first; // warning CS9216
}
