// Pointer arithmetic with every width of offset, buffers that move, and pinning through a pattern.
using System;

unsafe struct Packet
{
    public int Length;
    public fixed short Data[6];
}

class Owner
{
    public Packet Packet;
    readonly long[] items = { 7, 8, 9 };
    public ref long GetPinnableReference() => ref items[1];
}

unsafe class Program
{
    static T Second<T>(T* items) where T : unmanaged => *++items;

    static void Main()
    {
        var owner = new Owner();
        for (int i = 0; i < 6; i++)
            owner.Packet.Data[i] = (short)(i * i);
        owner.Packet.Data[2] += 100;
        fixed (short* data = owner.Packet.Data)
        fixed (Packet* packet = &owner.Packet)
        {
            short* end = data + 6UL;
            Console.WriteLine(end[-1] + " " + *(end - 2u) + " " + *(1L + data) + " " + data[(byte)2] + " " + (data - end) + " " + (end > data));
            Console.WriteLine(packet->Data[3]++ + " " + (*packet).Data[3] + " " + ((byte*)data - (byte*)packet) + " " + sizeof(Packet) + " " + Second(data));
            end -= 3;
            Console.WriteLine(*end-- + " " + *end);
        }
        fixed (long* pinned = owner, nothing = (Owner)null)
            Console.WriteLine(pinned[1] + " " + (nothing == null));
        Span<char> span = stackalloc char[] { 'a', 'b' };
        fixed (char* letters = span, empty = Span<char>.Empty)
            Console.WriteLine(letters[1] + " " + (empty == null));

        int value = 5;
        int*[] table = { &value, null };
        int** indirect = stackalloc int*[1];
        foreach (int* entry in table)
            if (entry != null)
                *indirect = entry;
        **indirect *= 3;
        Console.WriteLine(value + " " + (long)(int*)-1 + " " + (ulong)(void*)uint.MaxValue + " " + (int)((int*)8 + 2) + " " + ((IntPtr)(void*)16).ToInt32());
    }
}
