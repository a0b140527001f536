namespace System.Runtime.CompilerServices;

/// <summary>10 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(10)]
public struct InlineArray10<T>
{
    private T _element;
}
