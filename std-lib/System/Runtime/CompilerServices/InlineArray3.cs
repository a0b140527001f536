namespace System.Runtime.CompilerServices;

/// <summary>3 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(3)]
public struct InlineArray3<T>
{
    private T _element;
}
