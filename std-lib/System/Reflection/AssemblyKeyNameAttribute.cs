namespace System.Reflection;

/// <summary>Names the container of the key that signs an assembly.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class AssemblyKeyNameAttribute : Attribute
{
    public AssemblyKeyNameAttribute(string keyName) => KeyName = keyName;

    public string KeyName { get; }
}
