namespace System.Runtime.CompilerServices;

/// <summary>5 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(5)]
public struct InlineArray5<T>
{
    private T _element;
}
