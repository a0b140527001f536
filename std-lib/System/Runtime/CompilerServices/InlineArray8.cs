namespace System.Runtime.CompilerServices;

/// <summary>8 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(8)]
public struct InlineArray8<T>
{
    private T _element;
}
