namespace System.Runtime.CompilerServices;

/// <summary>Names the <c>stdcall</c> convention in a function pointer type.</summary>
public class CallConvStdcall
{
}
