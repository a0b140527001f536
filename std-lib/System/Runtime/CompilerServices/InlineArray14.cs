namespace System.Runtime.CompilerServices;

/// <summary>14 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(14)]
public struct InlineArray14<T>
{
    private T _element;
}
