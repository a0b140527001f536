// Statements that are wrong, or legal but suspect.
using System;

public class Statements
{
    static int[] Items() => null;

    public void Run(int n, char c)
    {
        foreach (var item in Items) { } // error CS0446
        while (n > 0) { Action leave = () => { break; }; } // error CS1632
        while (n-- > 0); // warning CS0642
        { }
        lock (this); // warning CS0642
        switch (n) { } // warning CS1522
        switch (n) { case 1: const int Two = 2; break; case Two: break; }
        switch (c) { case 'A': break; case 'B': goto case 65; } // warning CS0469
        try { } catch (Exception) { } catch { } // warning CS1058
        using (IDisposable resource) { } // error CS0210
        if (n > 0 && false) n++;
    }
}
