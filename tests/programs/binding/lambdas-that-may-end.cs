using System;

// A lambda without `return` is a `Func<int>` only if its end cannot be reached.
class Program
{
    static void Show(Action action) => Console.WriteLine("ends");
    static void Show(Func<int> function) => Console.WriteLine("never ends");

    static void Main(string[] args)
    {
        Show(() => { switch (args.Length) { case 1: throw null; } });
        Show(() => { switch (args.Length) { case 1: throw null; default: throw null; } });
        Show(() => { do { } while (false); });
        Show(() => { do { continue; } while (args.Length > 0); });
        Show(() => { while (true) { } });
        Show(() => { while (true) { if (args.Length > 0) break; } });
        Show(() => { if (args.Length < 0) throw null; });
        Show(() => { goto End; End:; });
        Show(() => { goto Second; First: goto End; Second: goto First; End:; });
        Show(() => { Again: goto Again; });
        Show(() => { try { } finally { throw null; } });
    }
}
