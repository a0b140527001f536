namespace System.Runtime.InteropServices;

/// <summary>Gives the character set of a module's imports and types, where they state none.</summary>
[AttributeUsage(AttributeTargets.Module, Inherited = false)]
public sealed class DefaultCharSetAttribute : Attribute
{
    public DefaultCharSetAttribute(CharSet charSet) => CharSet = charSet;

    public CharSet CharSet { get; }
}
