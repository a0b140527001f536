// Environment.Exit on one thread ends the program while the main thread cannot be interrupted.
// exit: 9
using System;
using System.Runtime.InteropServices;
using System.Threading.Tasks;

class Program
{
    [DllImport("libc")] static extern int sleep(int seconds);

    static void Main()
    {
        Task.Delay(30).ContinueWith(_ => { Console.WriteLine("leaving"); Environment.Exit(9); });
        sleep(1000);
    }
}
