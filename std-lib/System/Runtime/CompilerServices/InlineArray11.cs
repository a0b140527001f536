namespace System.Runtime.CompilerServices;

/// <summary>11 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(11)]
public struct InlineArray11<T>
{
    private T _element;
}
