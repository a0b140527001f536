// How the name in an import becomes a library.
using System;
using System.IO;
using System.Runtime.InteropServices;

static class Program
{
    [DllImport("native")] static extern int answer();
    [DllImport("libnative", EntryPoint = "answer")] static extern int WithPrefix();
    [DllImport("native.so", EntryPoint = "answer")] static extern int WithSuffix();
    [DllImport("libnative.so", EntryPoint = "answer")] static extern int InFull();
    [DllImport("alias", EntryPoint = "answer")] static extern int ByAlias();
    [DllImport("native")] static extern int absent();
    [DllImport("c")] static extern int abs(int value);
    [DllImport("libm.so.6")] static extern double cbrt(double value);

    static object Try(Func<object> function)
    {
        try { return function(); } catch (Exception e) { return e.GetType().Name; }
    }

    static void Main()
    {
        Console.WriteLine($"{answer()} {WithPrefix()} {WithSuffix()} {InFull()} {abs(-1)} {cbrt(8)}");
        Console.WriteLine($"{Try(() => absent())} {Try(() => ByAlias())} {Try(() => NativeLibrary.Load("native"))}");
        var assembly = typeof(Program).Assembly;
        string path = Path.Combine(Path.GetDirectoryName(assembly.Location), "libnative.so");
        NativeLibrary.SetDllImportResolver(assembly, (name, asker, paths) =>
        {
            Console.WriteLine($"{name} {asker == assembly} {paths is null}");
            return name == "alias" ? NativeLibrary.Load(path) : 0;
        });
        Console.WriteLine(ByAlias() + ByAlias());
        Console.WriteLine(Try(() => { NativeLibrary.SetDllImportResolver(assembly, (_, _, _) => 0); return 0; }));
        Console.WriteLine(NativeLibrary.TryLoad("native", assembly, DllImportSearchPath.AssemblyDirectory, out nint library));
        Console.WriteLine(Marshal.ReadInt32(NativeLibrary.GetExport(library, "counter")));
        Console.WriteLine(NativeLibrary.TryGetExport(NativeLibrary.GetMainProgramHandle(), "malloc", out _));
        NativeLibrary.Free(library);
    }
}
