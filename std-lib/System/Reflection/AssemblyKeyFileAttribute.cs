namespace System.Reflection;

/// <summary>Names the file of the key that signs an assembly.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class AssemblyKeyFileAttribute : Attribute
{
    public AssemblyKeyFileAttribute(string keyFile) => KeyFile = keyFile;

    public string KeyFile { get; }
}
