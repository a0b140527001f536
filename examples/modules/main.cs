using System;

class Program
{
    static void Main(string[] args)
    {
        if (args.Length == 0)
            Console.WriteLine("Nobody to greet.");
        else
            Greet(args[0]);
    }

    [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
    static void Greet(string name) => Console.WriteLine(Greeter.Greet(name));
}
