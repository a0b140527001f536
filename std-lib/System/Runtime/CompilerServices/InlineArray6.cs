namespace System.Runtime.CompilerServices;

/// <summary>6 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(6)]
public struct InlineArray6<T>
{
    private T _element;
}
