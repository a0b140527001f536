namespace System.Runtime;

/// <summary>
/// The runtime's answers about modules and assemblies. An assembly has the id of its manifest module.
/// </summary>
internal static class AssemblyLoader
{
    /// <summary>The id of this library.</summary>
    internal const int Core = 0;

    /// <summary>The assembly of the nearest caller outside this library, after skipping that many.</summary>
    internal static int Caller(int skipped) =>
        AssemblyOf(TypeSystem.ModuleOf(Members.MethodOwner(Members.CallingMethod(skipped))));

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int AssemblyOf(int module);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] Modules(int assembly);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int EntryAssembly();

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] Loaded();

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int EntryPoint(int assembly);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string FullName(int assembly);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string NameOfFile(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string Location(int module);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string[] References(int assembly);

    /// <summary>
    /// Finds an assembly for another. The version's parts run from the high bits down; a token of 0 is none.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int Bind(int by, string name, ulong version, string culture, ulong publicKeyToken);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int LoadFile(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int LoadBytes(byte[] image);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int Satellite(int assembly, string culture);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int GlobalType(int module);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int TypeCount(int module);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int TypeAt(int module, int row);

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
