using System.Reflection;
using System.Runtime;
using System.Runtime.Remoting;

namespace System;

// The assemblies of the process.
public sealed partial class AppDomain
{
    private ResolveEventHandler _assemblyResolve;
    private HashSet<Assembly> _examined;

    /// <summary>
    /// The runtime binds references without running managed code, so handlers are asked ahead of need: for each missing
    /// reference, as soon as both the handler and the referring assembly are there.
    /// </summary>
    public event ResolveEventHandler? AssemblyResolve
    {
        add
        {
            (_assemblyResolve, _examined) = (_assemblyResolve + value, new());
            Array.ForEach(GetAssemblies(), ResolveReferences);
        }
        remove => _assemblyResolve -= value;
    }

    public Assembly[] GetAssemblies() => Array.ConvertAll(AssemblyLoader.Loaded(), Assembly.FromId);

    public Assembly Load(string assemblyString) => Assembly.Load(assemblyString);

    public Assembly Load(AssemblyName assemblyRef) => Assembly.Load(assemblyRef);

    public Assembly Load(byte[] rawAssembly) => Assembly.Load(rawAssembly);

    public Assembly Load(byte[] rawAssembly, byte[]? rawSymbolStore) => Load(rawAssembly);

    public Assembly[] ReflectionOnlyGetAssemblies() => [];

    public string ApplyPolicy(string assemblyName) => assemblyName;

    public ObjectHandle? CreateInstance(string assemblyName, string typeName) =>
        Activator.CreateInstance(assemblyName, typeName);

    public ObjectHandle? CreateInstanceFrom(string assemblyFile, string typeName) =>
        Activator.CreateInstanceFrom(assemblyFile, typeName);

    public object? CreateInstanceAndUnwrap(string assemblyName, string typeName) =>
        CreateInstance(assemblyName, typeName).Unwrap();

    public object? CreateInstanceFromAndUnwrap(string assemblyFile, string typeName) =>
        CreateInstanceFrom(assemblyFile, typeName).Unwrap();

    public int ExecuteAssembly(string assemblyFile) => ExecuteAssembly(assemblyFile, null);

    public int ExecuteAssembly(string assemblyFile, string?[]? args) => Execute(Assembly.LoadFrom(assemblyFile), args);

    public int ExecuteAssemblyByName(string assemblyName) => ExecuteAssemblyByName(assemblyName, null);

    public int ExecuteAssemblyByName(string assemblyName, params string?[]? args) => Execute(Load(assemblyName), args);

    public int ExecuteAssemblyByName(AssemblyName assemblyName, params string?[]? args) =>
        Execute(Load(assemblyName), args);

    /// <summary>What the handlers supply for a name, or null.</summary>
    internal Assembly Resolve(AssemblyName name, Assembly requester)
    {
        foreach (ResolveEventHandler handler in _assemblyResolve?.GetInvocationList() ?? [])
        {
            if (handler(this, new(name.FullName, requester)) is { } supplied)
                return supplied;
        }

        return null;
    }

    internal void ResolveReferences(Assembly assembly)
    {
        lock (this)
        {
            if (_assemblyResolve == null || !_examined.Add(assembly))
                return;
        }

        foreach (AssemblyName name in assembly.GetReferencedAssemblies())
        {
            try
            {
                Assembly.Bind(name, assembly.Id);
            }
            catch (IO.FileNotFoundException)
            {
            // The failure is reported if the assembly is ever needed.
            }
        }
    }

    private static int Execute(Assembly assembly, string[] args)
    {
        MethodInfo main = assembly.EntryPoint ?? throw new MissingMethodException($"'{assembly}' has no entry point.");
        object[] arguments = main.Parameters.Length == 0 ? [] : [args];
        return main.Invoke(null, BindingFlags.DoNotWrapExceptions, null, arguments, null) as int? ?? 0;
    }
}
