namespace System.Runtime.CompilerServices;

/// <summary>12 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(12)]
public struct InlineArray12<T>
{
    private T _element;
}
