// Runaway recursion ends the program, without running handlers, and keeps what it printed.
// exit: 134
using System;

class Program
{
    static int Even(int n) => Odd(n + 1) + 1;
    static int Odd(int n) => Even(n + 1) * 2;

    static void Main()
    {
        Console.WriteLine("before");
        try { Console.WriteLine(Even(0)); }
        catch (Exception) { Console.WriteLine("caught"); }
        finally { Console.WriteLine("finally"); }
    }
}
