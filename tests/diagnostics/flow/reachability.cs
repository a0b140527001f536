// Unreachable code, missing returns and switch sections that run on.
using System;
using System.Collections.Generic;

public class Reachability
{
    const bool Never = false;
    static void Use(object value) { }

    public int Forever() { while (true) { } }
    public int Breaks() { while (true) { break; } } // error CS0161
    public int Property { get { if (Never) return 1; } } // warning CS0162, error CS0161
    public IEnumerable<int> Iterator() { yield return 1; }
    public int Finally() { try { } finally { throw null; } }
    public int Caught() { try { return 1; } catch { } } // error CS0161
    public Func<int, int> Lambda => x => { if (x > 0) return 1; }; // error CS1643

    public void Dead(int n)
    {
        if (Never)
        {
            Use(1); // warning CS0162
            Use(2);
        }
        for (int i = 0; ; i++) // warning CS0162
        {
            break;
        }
        while (Never) Use(3); // warning CS0162
        switch (2) { case 1: Use(4); break; case 2: break; } // warning CS0162
        switch (n)
        {
            case 1:
                return;
                break; // warning CS0162
            case 2: // error CS0163
                Use(5);
            default: // error CS8070
                Use(6);
        }
        return;
        throw null;
    }

    public int Local()
    {
        return Inner();
        int Inner() { } // error CS0161
    }

    public int Switch(object o) { switch (o) { case null: return 0; case var x: return 1; } }
    public int Partial(int n) { switch (n) { case > 0: return 0; case < 0: return 1; } } // error CS0161
}

public class HiddenSteps
{
    public static int First(System.Span<int> numbers) { foreach (var number in numbers) return number; return 0; }
}
