// Environment.Exit ends the program from anywhere, here a class constructor that a filter started, and runs no handler.
// exit: 7
using System;

static class Quitter
{
    static Quitter()
    {
        for (int i = 0; i < 50; i++)
            Console.Write(i % 10);
        Console.WriteLine();
        Environment.Exit(7);
    }

    public static bool Accept() => true;
}

class Program
{
    static void Main()
    {
        try
        {
            try { throw new Exception(); }
            finally { Console.WriteLine("inner finally"); }
        }
        catch (Exception) when (Quitter.Accept()) { Console.WriteLine("catch"); }
        finally { Console.WriteLine("outer finally"); }
    }
}
