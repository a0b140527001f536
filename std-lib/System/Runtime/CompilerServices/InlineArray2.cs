namespace System.Runtime.CompilerServices;

/// <summary>2 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(2)]
public struct InlineArray2<T>
{
    private T _element;
}
