using System;
using System.Runtime.CompilerServices;
using System.Threading;

sealed class Account
{
    int balance;

    [MethodImpl(MethodImplOptions.Synchronized)]
    public int Add(int amount)
    {
        if (!Monitor.IsEntered(this) || amount < 0)
            throw new InvalidOperationException();
        return balance += amount;
    }

    [MethodImpl(MethodImplOptions.Synchronized)]
    static bool HoldsType() => Monitor.IsEntered(typeof(Account));

    static void Main()
    {
        var account = new Account();
        ThreadStart work = () =>
        {
            for (int i = 0; i < 20000; i++)
                account.Add(1);
        };
        var other = new Thread(work);
        other.Start();
        work();
        other.Join();
        Console.WriteLine(account.Add(0));
        try
        {
            account.Add(-1);
        }
        catch (InvalidOperationException)
        {
            Console.WriteLine(Monitor.IsEntered(account));
        }
        Console.WriteLine(HoldsType() + " " + Monitor.IsEntered(typeof(Account)));
    }
}
