namespace System.Runtime;

/// <summary>The runtime's answers about assemblies, which are passed by their ids.</summary>
internal static class AssemblyLoader
{
    /// <summary>The id of this library.</summary>
    internal const int Core = 0;

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int AssemblyOfType(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int EntryAssembly();

    /// <summary>The assembly of the nearest caller outside this library, after skipping that many.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int Caller(int skipped);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string FullName(int assembly);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string Location(int assembly);

    /// <summary>Finds an assembly for another. The version's four parts run from the high bits down; a token of 0 is none.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int Bind(int by, string name, ulong version, string culture, ulong publicKeyToken);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int LoadFile(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int Satellite(int assembly, string culture);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] Types(int assembly);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int FindType(int assembly, string fullName);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int FindNestedType(int type, string name);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string[] ResourceNames(int assembly);

    /// <summary>The contents of a manifest resource, or null.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern byte[] Resource(int assembly, string name);
}
