namespace System.Diagnostics;

/// <summary>Names the type that debuggers show in place of another.</summary>
[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Class | AttributeTargets.Struct, AllowMultiple = true)]
public sealed class DebuggerTypeProxyAttribute : Attribute
{
    public DebuggerTypeProxyAttribute(Type type)
    {
        ProxyTypeName = type.AssemblyQualifiedName;
    }

    public DebuggerTypeProxyAttribute(string typeName) => ProxyTypeName = typeName;

    public string ProxyTypeName { get; }
}
