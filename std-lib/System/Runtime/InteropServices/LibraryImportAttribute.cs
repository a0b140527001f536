namespace System.Runtime.InteropServices;

/// <summary>Has the compiler implement a partial method as a call of a function in a native library.</summary>
[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class LibraryImportAttribute(string libraryName) : Attribute
{
    public string LibraryName => libraryName;

    public string? EntryPoint { get; set; }

    public bool SetLastError { get; set; }

    public StringMarshalling StringMarshalling { get; set; }
}
