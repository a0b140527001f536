namespace System.Runtime.CompilerServices;

/// <summary>Names the <c>cdecl</c> convention in a function pointer type.</summary>
public class CallConvCdecl
{
}
