using System.Reflection;
using System.Runtime;

namespace System;

// The assemblies of the process.
public sealed partial class AppDomain
{
    public Assembly[] GetAssemblies() => Array.ConvertAll(AssemblyLoader.Loaded(), Assembly.FromId);

    public Assembly Load(string assemblyString) => Assembly.Load(assemblyString);

    public Assembly Load(AssemblyName assemblyRef) => Assembly.Load(assemblyRef);

    public Assembly Load(byte[] rawAssembly) => Assembly.Load(rawAssembly);
}
