namespace System.Runtime.CompilerServices;

/// <summary>Names the <c>fastcall</c> convention in a function pointer type.</summary>
public class CallConvFastcall
{
}
