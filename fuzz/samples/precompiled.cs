// A little of each thing that a saved blob can name: types, fields, strings, handlers, filters and loops.
using System;

static class Sample
{
    static int total;

    static int Sum(int[] numbers)
    {
        foreach (var number in numbers) total += number;
        return total;
    }

    static string Guarded(Func<int> action)
    {
        try { return action() > 0 ? "positive" : "other"; }
        catch (Exception error) when (error is OverflowException) { return null; }
        finally { total = 0; }
    }

    static T[,] Grid<T>(T corner) => new[,] { { corner } };

    static object Both() => new object[] { Grid(1), Grid("a"), typeof(Sample) };
}
