namespace System.Runtime.CompilerServices;

/// <summary>Names the <c>thiscall</c> convention in a function pointer type.</summary>
public class CallConvThiscall
{
}
