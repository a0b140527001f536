// Definite assignment through structs, handlers, jumps, functions and conditions.
using System;

public struct Point { public int X, Y; }
public struct Line { public Point From, To; }
public struct Empty { }

public class Assignment
{
    static bool Try(out int value) { value = 1; return true; }
    bool Ask(out int value) => Try(out value);
    static void Use(object value) { }

    public void Structs(bool c)
    {
        Line line;
        line.From.X = 1;
        Use(line.From.X);
        Use(line.From.Y); // error CS0170
        Use(line); // error CS0165
        Point point;
        if (c) point = default; else { point.X = 1; point.Y = 2; }
        Use(point);
        Empty empty;
        Use(empty);
        DateTime time;
        Use(time); // error CS0165
        int? optional;
        Use(optional); // error CS0165
    }

    public void Outs(bool c, out int a, out Point b) // error CS0177
    {
        Use(a); // error CS0269
        b.X = 1;
        if (c) return; // error CS0177
        a = 1;
    }

    public void Handlers(out int result)
    {
        int a, b, c;
        try { a = 1; b = 1; }
        catch (Exception) when (Try(out b)) { Use(a); } // error CS0165
        finally { c = 1; }
        Use(b + c);
        try { return; } finally { result = 1; }
    }

    public void Jumps(bool c)
    {
        int a, b, d;
        if (c) goto later;
        a = 1;
    back:
        Use(a); // error CS0165
        return;
    later:
        while (true) { if (c) { b = 1; break; } }
        Use(b);
        do { if (c) continue; d = 1; } while (d > 0); // error CS0165
        goto back;
    }

    public void Functions()
    {
        int a, b, c;
        Action lambda = () => { a = 1; Use(b); }; // error CS0165
        Use(a); // error CS0165
        Read(); // error CS0165
        Write();
        Read();
        void Read() => Use(c);
        void Write() { if (lambda == null) Write(); else c = 1; }
    }

    public void Conditions(bool c, object o, Assignment other)
    {
        int a, b, d, e;
        if (c && Try(out a)) Use(a); else Use(a); // error CS0165
        if (!(o is int n)) Use(n); else Use(n); // error CS0165
        if (o is not string s) return;
        Use(s);
        if (other?.Ask(out b) == true) Use(b);
        if (other?.Ask(out d) ?? false) Use(d); else Use(d); // error CS0165
        if (c ? Try(out e) : false) Use(e);
        int f;
        f++; // error CS0165
        int g;
        Use(o ?? (g = 1));
        Use(g); // error CS0165
        int h;
        switch (c) { case true: h = 1; break; case false: h = 2; break; }
        Use(h);
        int i;
        foreach (var item in new int[1]) i = item;
        Use(i); // error CS0165
    }
}
