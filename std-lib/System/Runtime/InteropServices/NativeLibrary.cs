using System.Reflection;
using System.Runtime.Interop;

namespace System.Runtime.InteropServices;

/// <summary>Loads native libraries and finds their symbols.</summary>
public static class NativeLibrary
{
    public static IntPtr Load(string libraryPath)
    {
        Require.NotNull(libraryPath, nameof(libraryPath));
        return Libraries.Require(Libraries.Load(libraryPath, out string failure), libraryPath, "\n" + failure);
    }

    public static bool TryLoad(string libraryPath, out IntPtr handle)
    {
        Require.NotNull(libraryPath, nameof(libraryPath));
        return (handle = Libraries.Load(libraryPath, out _)) != 0;
    }

    public static IntPtr Load(string libraryName, Assembly assembly, DllImportSearchPath? searchPath) =>
        Libraries.Require(Probe(libraryName, assembly, searchPath, out string failures), libraryName, failures);

    public static bool TryLoad(
        string libraryName, Assembly assembly, DllImportSearchPath? searchPath, out IntPtr handle) =>
        (handle = Probe(libraryName, assembly, searchPath, out _)) != 0;

    public static void SetDllImportResolver(Assembly assembly, DllImportResolver resolver)
    {
        Require.NotNull(assembly, nameof(assembly));
        Require.NotNull(resolver, nameof(resolver));
        if (!Libraries.TrySetResolver(assembly, resolver))
            throw new InvalidOperationException("The assembly already has a resolver.");
    }

    public static IntPtr GetMainProgramHandle() => Libraries.Load(null, out _);

    public static IntPtr GetExport(IntPtr handle, string name) =>
        TryGetExport(handle, name, out IntPtr address)
            ? address
            : throw new EntryPointNotFoundException($"The library has no symbol '{name}'.");

    public static bool TryGetExport(IntPtr handle, string name, out IntPtr address)
    {
        if (handle == 0)
            Throw.ArgumentNull(nameof(handle));
        Require.NotNull(name, nameof(name));
        return (address = Libraries.Export(handle, name)) != 0;
    }

    public static void Free(IntPtr handle)
    {
        if (handle != 0)
            Libraries.Close(handle);
    }

    private static nint Probe(string libraryName, Assembly assembly, DllImportSearchPath? paths, out string failures)
    {
        Require.NotNull(libraryName, nameof(libraryName));
        Require.NotNull(assembly, nameof(assembly));
        return Libraries.Probe(libraryName, assembly, paths, out failures);
    }
}
