// Instantiations over reference types run the very same code, and each still has handlers and statics of its own.
using System;

class Program
{
    static class Caught<T>
    {
        public static int Count;
    }

    static string Guard<T, TInner>(Action action, Func<Action, string> inner)
        where T : Exception
        where TInner : Exception
    {
        try
        {
            return inner(action);
        }
        catch (T error) when (error.InnerException is TInner)
        {
            return $"{typeof(T).Name} around {typeof(TInner).Name}";
        }
        catch (T)
        {
            return $"{typeof(T).Name} {++Caught<T>.Count}";
        }
    }

    static string Run(Action action)
    {
        action();
        return "nothing";
    }

    static void Main()
    {
        Action[] actions =
        [
            () => { },
            () => throw new FormatException(),
            () => throw new ArgumentException(),
            () => throw new FormatException("", new TimeoutException()),
            () => throw new ArgumentException("", new TimeoutException()),
            () => throw new ArgumentException("", new FormatException()),
        ];
        foreach (Action action in actions)
            Console.WriteLine(Guard<ArgumentException, FormatException>(action, a => Guard<FormatException, TimeoutException>(a, Run)));
    }
}
