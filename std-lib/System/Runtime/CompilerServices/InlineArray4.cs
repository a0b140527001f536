namespace System.Runtime.CompilerServices;

/// <summary>4 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(4)]
public struct InlineArray4<T>
{
    private T _element;
}
