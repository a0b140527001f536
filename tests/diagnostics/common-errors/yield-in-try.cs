// Yield return appears in a try with a catch, in a catch and in a finally.
using System;
using System.Collections.Generic;

class Lines
{
    public IEnumerable<string> Read()
    {
        try { yield return "first"; }
        finally { Console.WriteLine("done"); }

        try { yield return "second"; } // error CS1626
        catch (Exception) { yield break; }

        try { Console.WriteLine("work"); }
        catch (Exception) { yield return "failed"; } // error CS1631

        try { Console.WriteLine("work"); }
        finally { yield return "last"; } // error CS1625
    }
}
