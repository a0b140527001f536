// A trace runs from the throw to the catch; `throw;` extends it, and `throw e;` starts it again.
using System;
using System.Runtime.CompilerServices;

class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Fail(int code) => throw new InvalidOperationException("code " + code);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Pass(bool keep)
    {
        try { Fail(1); }
        catch (Exception) when (keep) { throw; }
        catch (Exception e) { throw e; }
    }

    static void Main()
    {
        Console.WriteLine(new Exception().StackTrace == null);
        foreach (bool keep in new[] { true, false })
        {
            try { Pass(keep); }
            catch (Exception e) { Console.WriteLine(e.StackTrace); }
            Console.WriteLine();
        }
    }
}
