using System.Reflection;

namespace System.Runtime.InteropServices;

/// <summary>Loads the library that an import names, or returns zero to leave that to the runtime.</summary>
public delegate IntPtr DllImportResolver(string libraryName, Assembly assembly, DllImportSearchPath? searchPath);
