namespace System.Runtime.CompilerServices;

/// <summary>7 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(7)]
public struct InlineArray7<T>
{
    private T _element;
}
