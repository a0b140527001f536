namespace System.Runtime.InteropServices;

/// <summary>Loads native libraries and finds their symbols.</summary>
public static class NativeLibrary
{
    public static IntPtr Load(string libraryPath) =>
        TryLoad(libraryPath, out IntPtr handle)
            ? handle
            : throw new DllNotFoundException("The library '" + libraryPath + "' cannot be loaded.");

    public static bool TryLoad(string libraryPath, out IntPtr handle)
    {
        Require.NotNull(libraryPath, nameof(libraryPath));
        return (handle = Open(ref NativeText.ToUtf8(libraryPath)[0])) != 0;
    }

    public static IntPtr GetMainProgramHandle() => Open(ref Unsafe.NullRef<byte>());

    public static IntPtr GetExport(IntPtr handle, string name) =>
        TryGetExport(handle, name, out IntPtr address)
            ? address
            : throw new EntryPointNotFoundException("The library has no symbol '" + name + "'.");

    public static bool TryGetExport(IntPtr handle, string name, out IntPtr address)
    {
        Require.NotNull(name, nameof(name));
        if (handle == 0)
            Throw.ArgumentNull(nameof(handle));

        return (address = Find(handle, ref NativeText.ToUtf8(name)[0])) != 0;
    }

    public static void Free(IntPtr handle)
    {
        if (handle != 0)
            Close(handle);
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern IntPtr Open(ref byte path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern IntPtr Find(IntPtr library, ref byte name);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Close(IntPtr library);
}
