namespace System.Runtime.CompilerServices;

/// <summary>What a method's body is written in.</summary>
public enum MethodCodeType
{
    IL,
    Native,
    OPTIL,
    Runtime,
}
