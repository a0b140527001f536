// Each loop runs long enough to be optimised while it runs, and then ends in a different way.
using System;
using System.Collections.Generic;

public struct Wide
{
    public long A, B, C, D, E, F, G, H, I;
}

static class HotLoops
{
    const int Many = 20000;

    static int Breaks()
    {
        int i = 0, sum = 0;
        for (; ; i++)
        {
            sum += i;
            if (i == Many)
                break;
        }
        return sum + i;
    }

    static Wide ReturnsFromInside()
    {
        var wide = new Wide();
        for (int i = 0; ; i++)
        {
            wide.A += i;
            wide.I = i;
            if (i == Many)
                return wide;
        }
    }

    static string JumpsOutOfNest()
    {
        int row, column = 0;
        for (row = 0; row < 3; row++)
        {
            for (column = 0; column < Many; column++)
            {
                if (row == 2 && column == 7)
                    goto found;
            }
        }
        return "nothing";
    found:
        return row + "," + column;
    }

    static string ThrowsToHandlerOutside(int[] values)
    {
        int i = 0;
        long sum = 0;
        try
        {
            while (true)
                sum += values[i++] + 1;
        }
        catch (IndexOutOfRangeException)
        {
            return i + " " + sum;
        }
    }

    static string LeavesThroughFinallys()
    {
        int inner = 0, outer = 0, caught = 0;
        try
        {
            for (int i = 0; ; i++)
            {
                try
                {
                    if (i % 5000 == 4999)
                        throw new InvalidOperationException();
                    if (i == Many)
                        break;
                }
                catch (InvalidOperationException)
                {
                    caught += i;
                }
                finally
                {
                    inner++;
                }
            }
        }
        finally
        {
            outer = inner * 2;
        }
        return inner + " " + outer + " " + caught;
    }

    static string KeepsReferencesToLocals()
    {
        int even = 0, odd = 0;
        ref int current = ref even;
        for (int i = 0; i < Many; i++)
        {
            current += i;
            even++;
            if (i % 2 == 0)
                current = ref odd;
            else
                current = ref even;
        }
        current = -current;
        return even + " " + odd;
    }

    static unsafe int KeepsPointerToLocal()
    {
        int total = 0;
        int* pointer = &total;
        for (int i = 0; i < Many; i++)
        {
            *pointer += 2;
            total++;
        }
        return total;
    }

    static long Enumerates(List<int> list)
    {
        long sum = 0;
        foreach (int item in list)
            sum += item;
        return sum;
    }

    static int FiltersOnLoopState()
    {
        int i = 0;
        try
        {
            for (; ; i++)
            {
                if (i == Many)
                    throw new InvalidOperationException();
            }
        }
        catch (InvalidOperationException) when (i++ == Many)
        {
            return i;
        }
    }

    static void Main()
    {
        var list = new List<int>();
        for (int i = 0; i < Many; i++)
            list.Add(i);
        for (int round = 0; round < 2; round++)
        {
            Console.WriteLine(Breaks());
            Wide wide = ReturnsFromInside();
            Console.WriteLine(wide.A + " " + wide.I);
            Console.WriteLine(JumpsOutOfNest());
            Console.WriteLine(ThrowsToHandlerOutside(new int[Many]));
            Console.WriteLine(LeavesThroughFinallys());
            Console.WriteLine(KeepsReferencesToLocals());
            Console.WriteLine(KeepsPointerToLocal());
            Console.WriteLine(Enumerates(list));
            Console.WriteLine(FiltersOnLoopState());
        }
    }
}
