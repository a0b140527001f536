// A hot loop runs as a function of its own, and filters in it or around it still see and change its variables.
using System;

class Program
{
    static void Main()
    {
        Console.WriteLine(FilterInLoop("abc"));
        Console.WriteLine(LoopInFilteredBlock());
    }

    static long FilterInLoop<T>(T label)
    {
        long sum = 0;
        int filtered = 0;
        for (int i = 0; i < 700_000; i++)
        {
            sum += i;
            try
            {
                if (i % 100_000 == 99_999)
                    throw new InvalidOperationException();
            }
            catch (InvalidOperationException) when (++filtered > 0 && (sum -= i) > 0 && label is string)
            {
                sum += filtered;
            }
        }
        return sum * 10 + filtered;
    }

    static string LoopInFilteredBlock()
    {
        int count = 0, seen = 0;
        try
        {
            Console.WriteLine("start");
            for (int i = 0; ; i++)
                count += checked(i * 3_000) % 7;
        }
        catch (OverflowException) when ((seen = count++) > 0)
        {
            return $"{seen} {count}";
        }
    }
}
