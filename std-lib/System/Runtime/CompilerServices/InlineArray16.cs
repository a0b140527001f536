namespace System.Runtime.CompilerServices;

/// <summary>16 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(16)]
public struct InlineArray16<T>
{
    private T _element;
}
