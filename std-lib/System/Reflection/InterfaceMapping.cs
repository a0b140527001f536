namespace System.Reflection;

/// <summary>The method of a class that implements each method of an interface.</summary>
public struct InterfaceMapping
{
    public Type TargetType;
    public Type InterfaceType;
    public MethodInfo[] TargetMethods;
    public MethodInfo[] InterfaceMethods;
}
