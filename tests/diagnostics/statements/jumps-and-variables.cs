// Jumps that a using declaration forbids, and variables that a pattern could leave unassigned.
using System;

public class Jumps
{
    public void Forwards(bool c) { if (c) goto end; using IDisposable d = null; end: ; } // error CS8648
    public void Backwards() { again: using IDisposable d = null; goto again; } // error CS8649
    public void Within(bool c) { using IDisposable d = null; again: if (c) goto again; }
    public void Section(int n, IDisposable r) { switch (n) { case 1: using IDisposable d = r; break; } } // error CS8647
    public bool Outermost(object o) => o is not int n || n > 0;
    public int Negated(object o) => o switch { not int n => 1, _ => 2 }; // error CS8780
    public bool Unordered(double d) => d is > double.NaN; // error CS8782
    public bool Constant() => 1 is 2; // warning CS8519
}
