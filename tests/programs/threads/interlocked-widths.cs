// Atomic exchanges of every width leave their neighbours alone.
using System;
using System.Threading;

class Program
{
    enum Phase : short { Idle, Busy = -2 }

    static void Main()
    {
        byte[] bytes = { 1, 2, 3, 4, 5 };
        Console.WriteLine(Interlocked.Exchange(ref bytes[1], (byte)200) + " " + Interlocked.CompareExchange(ref bytes[3], (byte)9, (byte)4)
            + " " + Interlocked.CompareExchange(ref bytes[4], (byte)9, (byte)4) + " " + string.Join(",", bytes));
        var phases = new Phase[3];
        Console.WriteLine(Interlocked.CompareExchange(ref phases[1], Phase.Busy, Phase.Idle) + " "
            + Interlocked.CompareExchange(ref phases[1], Phase.Busy, Phase.Idle) + " " + string.Join(",", phases));
        bool flag = false;
        float single = 1.5f;
        ulong wide = ulong.MaxValue;
        string text = "old";
        Console.WriteLine(Interlocked.Exchange(ref flag, true) + " " + Volatile.Read(ref flag));
        Console.WriteLine(Interlocked.CompareExchange(ref single, -2f, 1.5f) + " " + Volatile.Read(ref single));
        Console.WriteLine(Interlocked.And(ref wide, 0xF0) + " " + Interlocked.Or(ref wide, 1) + " " + Interlocked.Decrement(ref wide));
        Console.WriteLine(Interlocked.CompareExchange(ref text, "new", new string("old".ToCharArray())) + " " + Interlocked.Exchange(ref text, null));
    }
}
