// A loop that is optimised while it runs must keep a variable where a pointer to it leads, whoever made the pointer.
using System;
using System.Runtime.CompilerServices;

unsafe struct Cursor
{
    public int* At;

    public Cursor(ref int target)
    {
        fixed (int* address = &target)
            At = address;
    }
}

class Watcher
{
    public virtual void Watch(ref int target) { }
}

delegate void Watch(ref int target);

unsafe class Program : Watcher
{
    static int* kept;

    static void Keep(ref int target) => KeepPointer(ref target);

    static void KeepPointer(ref int target) => kept = (int*)Unsafe.AsPointer(ref target);

    static int ThroughStatic()
    {
        int count = 0, odd = 0;
        Keep(ref count);
        for (int i = 0; i < 1_000_000; i++)
        {
            count++;
            odd += *kept & 1;
        }
        return odd;
    }

    static int ThroughStruct()
    {
        int count = 0;
        var cursor = new Cursor(ref count);
        for (int i = 0; i < 1_000_000; i++)
        {
            count++;
            *cursor.At += 2;
        }
        return count;
    }

    public override void Watch(ref int target) => KeepPointer(ref target);

    static int ThroughOverride(Watcher watcher)
    {
        int count = 0;
        watcher.Watch(ref count);
        for (int i = 0; i < 1_000_000; i++)
        {
            count++;
            *kept += 3;
        }
        return count;
    }

    static int ThroughDelegate(Watch watch)
    {
        int count = 0;
        watch(ref count);
        for (int i = 0; i < 1_000_000; i++)
        {
            count++;
            *kept += 4;
        }
        return count;
    }

    static void Main()
    {
        Console.WriteLine($"{ThroughStatic()} {ThroughStruct()}");
        Console.WriteLine($"{ThroughOverride(new Program())} {ThroughDelegate(KeepPointer)}");
    }
}
