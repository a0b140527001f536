// Far more is allocated than any stack holds, so each return and each exception has to give its memory back.
using System;

unsafe class Program
{
    static int Use(int size, bool fail)
    {
        byte* bytes = stackalloc byte[size];
        int before = bytes[size - 1];
        bytes[size - 1] = 1;
        if (fail)
            throw new InvalidOperationException();
        return before + 1;
    }

    static void Main(string[] args)
    {
        int* kept = stackalloc int[args.Length + 4];
        kept[3] = 42;
        int total = 0;
        for (int i = 0; i < 1000; i++)
        {
            try { total += Use(200000 + i, i % 2 == 0); }
            catch (InvalidOperationException) { total += 100; }
        }
        Console.WriteLine(total + " " + kept[3]);
    }
}
