namespace System.Runtime.CompilerServices;

/// <summary>9 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(9)]
public struct InlineArray9<T>
{
    private T _element;
}
