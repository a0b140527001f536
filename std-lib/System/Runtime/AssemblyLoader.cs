namespace System.Runtime;

/// <summary>The runtime's answers about assemblies, which are passed by their ids.</summary>
internal static class AssemblyLoader
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int AssemblyOfType(int type);
}
