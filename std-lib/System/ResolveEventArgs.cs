namespace System;

/// <summary>Names what could not be found, and who wanted it.</summary>
public class ResolveEventArgs(string name, Reflection.Assembly? requestingAssembly) : EventArgs
{
    public ResolveEventArgs(string name) : this(name, null)
    {
    }

    public string Name => name;

    public Reflection.Assembly? RequestingAssembly => requestingAssembly;
}
