using System.Reflection;

namespace System.Runtime.Interop;

/// <summary>Finds and loads shared libraries, by the rules that .NET has on Linux.</summary>
internal static unsafe class Libraries
{
    private static readonly Dictionary<Assembly, DllImportResolver> s_resolvers = new();

    internal static bool TrySetResolver(Assembly assembly, DllImportResolver resolver)
    {
        lock (s_resolvers)
        {
            return s_resolvers.TryAdd(assembly, resolver);
        }
    }

    /// <summary>The library that a <c>DllImport</c> method names.</summary>
    internal static nint ForImport(string name, MethodInfo method)
    {
        Assembly assembly = method.Module.Assembly;
        DllImportSearchPath? paths = PathsOf(method) ?? PathsOf(assembly);
        DllImportResolver resolver;
        lock (s_resolvers)
        {
            resolver = s_resolvers.GetValueOrDefault(assembly);
        }
        nint handle = resolver?.Invoke(name, assembly, paths) ?? 0;
        return handle != 0 ? handle : Require(Probe(name, assembly, paths, out string failures), name, failures);
    }

    /// <summary>Tries each form of the name beside the assembly, and then wherever the system looks.</summary>
    internal static nint Probe(string name, Assembly assembly, DllImportSearchPath? paths, out string failures)
    {
        paths ??= PathsOf(assembly);
        bool isRooted = name.StartsWith('/');
        bool looksBeside = !isRooted && (paths?.HasFlag(DllImportSearchPath.AssemblyDirectory) ?? true);
        string[] folders = looksBeside ? [Declarations.FolderOf(assembly.Id) + "/", ""] : [""];
        failures = "";
        foreach (string file in isRooted ? [name, name + ".so"] : FileNames(name))
        {
            foreach (string folder in folders)
            {
                if (Load(folder + file, out string failure) is not 0 and var handle)
                    return handle;
                failures += "\n" + failure;
            }
        }
        return 0;
    }

    /// <summary>Zero if the library cannot be loaded. A null path stands for the program itself.</summary>
    internal static nint Load(string path, out string failure)
    {
        failure = null;
        fixed (byte* text = path is null ? null : Terminated(path))
            return Open(text, ref failure);
    }

    internal static nint Require(nint handle, string name, string failures) =>
        handle != 0 ? handle : throw new DllNotFoundException($"The library '{name}' cannot be loaded:{failures}");

    /// <summary>Zero if the library has no such symbol.</summary>
    internal static nint Export(nint library, string name)
    {
        fixed (byte* text = Terminated(name))
            return Find(library, text);
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern void Close(nint library);

    private static string[] FileNames(string name)
    {
        bool hasSuffix = name.EndsWith(".so", StringComparison.Ordinal) || name.Contains(".so.");
        (string first, string second) = hasSuffix ? (name, name + ".so") : (name + ".so", name);
        return name.Contains('/') ? [first, second] : [first, "lib" + first, second, "lib" + second];
    }

    private static DllImportSearchPath? PathsOf(ICustomAttributeProvider owner) =>
        owner.GetCustomAttributes(typeof(DefaultDllImportSearchPathsAttribute), inherit: false)
            is [DefaultDllImportSearchPathsAttribute attribute] ? attribute.Paths : null;

    private static byte[] Terminated(string text) => Encoding.UTF8.GetBytes(text + "\0");

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern nint Open(byte* path, ref string failure);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern nint Find(nint library, byte* name);
}
