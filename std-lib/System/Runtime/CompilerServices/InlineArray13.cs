namespace System.Runtime.CompilerServices;

/// <summary>13 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(13)]
public struct InlineArray13<T>
{
    private T _element;
}
